#include "document/last-export.h"

GHashTable *
bw_etags_new (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, g_free);
}

BwLastExport *
bw_last_export_new (const BwExportChoice *choice, const BwCollection *collection,
                    const GArray *indices)
{
  BwLastExport *self = g_new0 (BwLastExport, 1);

  self->choice = *choice;
  self->etags = bw_etags_new ();
  bw_last_export_set_skin (self, choice->skin);
  if (!choice->picked_only)
    return self;
  self->level_ids = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < indices->len; i++)
    g_array_append_val (self->level_ids,
                        bw_collection_get (collection, bw_indices_get (indices, i))->id);
  return self;
}

void
bw_last_export_free (BwLastExport *self)
{
  g_clear_pointer (&self->skin, bw_skin_unref);
  g_clear_pointer (&self->level_ids, g_array_unref);
  g_clear_object (&self->file);
  g_hash_table_unref (self->etags);
  g_free (self);
}

void
bw_last_export_set_skin (BwLastExport *self, const BwSkin *skin)
{
  BwSkin *held = skin ? bw_skin_ref (skin) : NULL;

  g_clear_pointer (&self->skin, bw_skin_unref);
  self->choice.skin = self->skin = held;
}

GArray *
bw_last_export_dup_indices (const BwLastExport *self, const BwCollection *collection)
{
  if (!self->level_ids)
    return bw_indices_new (0, bw_collection_size (collection));

  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  GArray *indices = bw_indices_new (0, 0);

  for (guint i = 0; i < self->level_ids->len; i++)
    g_hash_table_add (ids, GUINT_TO_POINTER (g_array_index (self->level_ids, guint, i)));
  for (guint index = 0; index < bw_collection_size (collection); index++)
    if (g_hash_table_contains (ids, GUINT_TO_POINTER (bw_collection_get (collection, index)->id)))
      g_array_append_val (indices, index);
  return indices;
}
