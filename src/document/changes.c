#include "document/changes.h"

#include <string.h>

struct BwBase
{
  BwCollection *collection;
  GPtrArray *levels;
  GHashTable *indices; /* by level; each is one more than the index */
  char *checksum;
};

BwBase *
bw_base_new (const BwCollection *collection, GBytes *file)
{
  BwBase base = { bw_collection_ref (collection), bw_collection_dup_levels (collection),
                  g_hash_table_new (NULL, NULL),
                  g_compute_checksum_for_bytes (G_CHECKSUM_MD5, file) };

  for (guint i = 0; i < base.levels->len; i++)
    g_hash_table_insert (base.indices, base.levels->pdata[i], GUINT_TO_POINTER (i + 1));
  return g_memdup2 (&base, sizeof base);
}

void
bw_base_free (BwBase *base)
{
  bw_collection_unref (base->collection);
  g_ptr_array_unref (base->levels);
  g_hash_table_unref (base->indices);
  g_free (base->checksum);
  g_free (base);
}

BwCollection *
bw_changes_new (const BwBase *base, const BwCollection *next)
{
  g_autoptr (GPtrArray) all = bw_collection_dup_levels (next);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GString) comments = g_string_new (base->checksum);

  for (guint i = 0, count = 1; i < all->len; i += count, count = 1)
    {
      /* The first is always written out, since a project file needs a level. */
      guint after =
          i > 0 ? GPOINTER_TO_UINT (g_hash_table_lookup (base->indices, all->pdata[i])) : 0;

      if (after == 0)
        {
          g_ptr_array_add (own, all->pdata[i]);
          g_string_append (comments, " *");
          continue;
        }
      while (i + count < all->len && after - 1 + count < base->levels->len
             && all->pdata[i + count] == base->levels->pdata[after - 1 + count])
        count++;
      g_string_append_printf (comments, " %u+%u", after - 1, count);
    }
  g_string_append_printf (comments, "\n%s", bw_texts_get (&next->texts, BW_TEXT_COMMENTS));

  BwCollection *changes = bw_collection_with_levels (next, own);

  bw_texts_set (&changes->texts, BW_TEXT_COMMENTS, comments->str);
  return changes;
}

BwCollection *
bw_changes_apply (const BwBase *base, const BwCollection *changes)
{
  const char *comments = bw_texts_get (&changes->texts, BW_TEXT_COMMENTS);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  guint taken = 0;

  if (!g_str_has_prefix (comments, base->checksum))
    return bw_collection_ref (base->collection);

  char *at = (char *) comments + strlen (base->checksum);

  while (*at == ' ' && all->len <= BW_MAX_LEVELS)
    if (at[1] == '*' && taken < bw_collection_size (changes))
      {
        g_ptr_array_add (all, (gpointer) bw_collection_get (changes, taken++));
        at += 2;
      }
    else
      {
        guint64 first = g_ascii_strtoull (at, &at, 10);
        guint64 count = *at == '+' ? g_ascii_strtoull (at, &at, 10) : 0;

        if (count == 0 || first >= base->levels->len || count > base->levels->len - first)
          return NULL;
        while (count-- > 0)
          g_ptr_array_add (all, base->levels->pdata[first++]);
      }
  if ((*at && *at != '\n') || taken < bw_collection_size (changes))
    return NULL;

  BwCollection *next = bw_collection_with_levels (changes, all);

  bw_texts_set (&next->texts, BW_TEXT_COMMENTS, at);
  return next;
}
