#include "document/saver.h"

#include <glib/gi18n-lib.h>

#include "export/strip.h"
#include "formats/replace-file.h"
#include "formats/save.h"

static const BwGuard *
find_obstacle (const BwSaver *self)
{
  const BwGuard *open = self->is_named ? bw_guards_find (self->hits, BW_GUARD_OPEN, NULL) : NULL;
  const BwGuard *damaged = bw_guards_find (self->hits, BW_GUARD_DAMAGED, NULL);

  if (open || self->may_drop_unread)
    return open;
  return damaged || !self->is_named ? damaged
                                    : bw_guards_find (self->hits, BW_GUARD_IMPORTED, NULL);
}

static void
save (gpointer data, BwProgress *progress, GError **error)
{
  BwSaver *self = data;
  BwStore *store = &self->store;

  bw_guards_match (self->guards, store->file, self->hits);
  if ((self->obstacle = find_obstacle (self)))
    return;

  g_autoptr (BwCollection) kept =
      bw_collection_strip (self->collection, store->omits_testers ? BW_STRIP_TESTERS : 0, NULL);
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (kept, store->format, store->encoding, progress, error);
  g_autofree char *found = bytes && !self->may_overwrite && bw_file_exists (store->file)
                               ? bw_file_dup_etag (store->file)
                               : NULL;

  if (found && g_strcmp0 (found, store->etag) != 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file was changed by another program."));
  else if (bytes && bw_replace_file (store->file, bytes, progress->cancellable, error))
    {
      g_free (store->etag);
      store->etag = bw_file_dup_etag (store->file);
    }
}

void
bw_saver_run_async (BwSaver *self, BwJobs *jobs, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autofree char *name = bw_file_dup_name (self->store.file);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), name);

  g_clear_pointer (&self->hits, g_ptr_array_unref);
  self->hits = bw_guards_new ();
  bw_jobs_run_async (jobs, title, BW_JOB_WRITES, save, self, callback, user_data);
}

gboolean
bw_saver_run_finish (BwSaver *self, GAsyncResult *result, GError **error)
{
  return bw_jobs_run_finish (result, error) && !self->obstacle;
}

void
bw_saver_clear (BwSaver *self)
{
  g_clear_pointer (&self->collection, bw_collection_unref);
  g_clear_pointer (&self->guards, g_ptr_array_unref);
  g_clear_pointer (&self->hits, g_ptr_array_unref);
  bw_store_clear (&self->store);
}
