#include "document/guards.h"

#include "document/store.h"
#include "formats/replace-file.h"

static void
guard_free (BwGuard *guard)
{
  g_object_unref (guard->file);
  g_free (guard->damage);
  g_free (guard);
}

GPtrArray *
bw_guards_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) guard_free);
}

const BwGuard *
bw_guards_find (const GPtrArray *guards, BwGuardKind kind, GFile *file)
{
  for (guint i = 0; i < guards->len; i++)
    {
      const BwGuard *guard = guards->pdata[i];

      if (guard->kind == kind && (!file || g_file_equal (guard->file, file)))
        return guard;
    }
  return NULL;
}

void
bw_guards_remove (GPtrArray *guards, BwGuardKind kind, GFile *file)
{
  g_ptr_array_remove (guards, (gpointer) bw_guards_find (guards, kind, file));
}

void
bw_guards_add (GPtrArray *guards, const BwGuard *guard)
{
  BwGuard copy = { guard->kind, g_object_ref (guard->file), g_strdup (guard->damage),
                   guard->legend };

  bw_guards_remove (guards, copy.kind, copy.file);
  g_ptr_array_add (guards, g_memdup2 (&copy, sizeof copy));
}

void
bw_guards_match (const GPtrArray *guards, GFile *file, GPtrArray *hits)
{
  gboolean exists = bw_file_exists (file);

  for (guint i = 0; i < guards->len; i++)
    {
      const BwGuard *guard = guards->pdata[i];

      /* An open document whose file is gone will write it anew. */
      if ((exists || guard->kind == BW_GUARD_OPEN) && bw_file_is_same (guard->file, file))
        bw_guards_add (hits, guard);
    }
}

void
bw_guards_lift (GPtrArray *guards, const GPtrArray *hits)
{
  for (guint i = 0; i < hits->len; i++)
    {
      const BwGuard *hit = hits->pdata[i];

      bw_guards_remove (guards, hit->kind, hit->file);
    }
}
