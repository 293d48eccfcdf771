#include "core/collection.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/error.h"

/* Makes a collection that takes ownership of `levels`. Its other fields are copied from `model`, or
 * are empty if that is NULL. */
static BwCollection *
derive (const BwCollection *model, BwLevelTree *levels)
{
  BwCollection *collection = g_new0 (BwCollection, 1);

  g_atomic_ref_count_init (&collection->refs);
  collection->levels = levels;
  if (model)
    {
      collection->texts = bw_texts_copy (&model->texts);
      collection->export_settings = g_strdup (model->export_settings);
      memcpy (collection->reserved, model->reserved, sizeof collection->reserved);
    }
  return collection;
}

/* Replaces the draft's tree with `levels`, and takes ownership of that. */
static void
swap_tree (BwCollection *draft, BwLevelTree *levels)
{
  bw_level_tree_unref (draft->levels);
  draft->levels = levels;
}

BwCollection *
bw_collection_new (const GPtrArray *levels)
{
  return derive (NULL, bw_level_tree_new (levels));
}

BwCollection *
bw_collection_new_single (const BwLevel *level)
{
  return derive (NULL, bw_level_tree_insert (NULL, 0, level));
}

BwCollection *
bw_collection_ref (const BwCollection *collection)
{
  BwCollection *shared = (BwCollection *) collection;

  g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
bw_collection_unref (BwCollection *collection)
{
  if (!g_atomic_ref_count_dec (&collection->refs))
    return;
  bw_texts_clear (&collection->texts);
  bw_level_tree_unref (collection->levels);
  g_free (collection->export_settings);
  g_free (collection);
}

GPtrArray *
bw_collection_dup_levels (const BwCollection *collection)
{
  GPtrArray *levels = bw_levels_new ();

  bw_level_tree_flatten (collection->levels, levels);
  return levels;
}

BwCollection *
bw_collection_with_text (const BwCollection *collection, BwText which, const char *value)
{
  BwCollection *next = derive (collection, bw_level_tree_ref (collection->levels));

  bw_texts_set (&next->texts, which, value);
  return next;
}

BwCollection *
bw_collection_with_export_settings (const BwCollection *collection, const char *settings)
{
  BwCollection *next = derive (collection, bw_level_tree_ref (collection->levels));

  g_free (next->export_settings);
  next->export_settings = g_strdup (settings);
  return next;
}

BwCollection *
bw_collection_with_levels (const BwCollection *collection, const GPtrArray *levels)
{
  return derive (collection, bw_level_tree_new (levels));
}

BwCollection *
bw_collection_replace (const BwCollection *collection, guint index, const BwLevel *level)
{
  return derive (collection, bw_level_tree_replace (collection->levels, index, level));
}

BwCollection *
bw_collection_insert (const BwCollection *collection, guint index, const GPtrArray *levels,
                      GError **error)
{
  if (bw_collection_size (collection) + levels->len > BW_MAX_LEVELS)
    {
      bw_fail (error, BW_ERROR_LIMIT, _ ("The limit for a collection is %d levels"), BW_MAX_LEVELS);
      return NULL;
    }

  /* Each single insertion copies a path of the tree, so for many it is faster to build a
   * new one. */
  if (levels->len > bw_collection_size (collection) / g_bit_storage (levels->len))
    {
      g_autoptr (GPtrArray) all = g_ptr_array_new ();

      for (guint i = 0; i <= bw_collection_size (collection); i++)
        {
          if (i == index)
            g_ptr_array_extend (all, (GPtrArray *) levels, NULL, NULL);
          if (i < bw_collection_size (collection))
            g_ptr_array_add (all, (gpointer) bw_collection_get (collection, i));
        }
      return bw_collection_with_levels (collection, all);
    }

  BwCollection *next = derive (collection, bw_level_tree_ref (collection->levels));

  for (guint i = 0; i < levels->len; i++)
    swap_tree (next, bw_level_tree_insert (next->levels, index + i, g_ptr_array_index (levels, i)));
  return next;
}

BwCollection *
bw_collection_pick (const BwCollection *collection, const GArray *indices)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (levels,
                     bw_level_ref (bw_collection_get (collection, bw_indices_get (indices, i))));
  return bw_collection_with_levels (collection, levels);
}

BwCollection *
bw_collection_remove (const BwCollection *collection, const GArray *indices)
{
  BwCollection *next = derive (collection, bw_level_tree_ref (collection->levels));

  for (guint i = indices->len; i > 0; i--)
    swap_tree (next, bw_level_tree_remove (next->levels, bw_indices_get (indices, i - 1)));
  return next;
}

BwCollection *
bw_collection_move (const BwCollection *collection, const GArray *indices, guint to)
{
  BwCollection *next = bw_collection_remove (collection, indices);

  for (guint i = 0; i < indices->len; i++)
    swap_tree (next,
               bw_level_tree_insert (next->levels, to + i,
                                     bw_collection_get (collection, bw_indices_get (indices, i))));
  return next;
}

GArray *
bw_indices_new (guint first, guint count)
{
  GArray *indices = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);

  for (guint index = first; index < first + count; index++)
    g_array_append_val (indices, index);
  return indices;
}

static GBytes *
key_by_map (const BwLevel *level)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%s %d %s\n", level->kind->name, level->map->width, bw_level_title (level));
  g_string_append_len (key, (const char *) level->map->cells, bw_map_area (level->map));
  return g_string_free_to_bytes (key);
}

/* Returns NULL for a level with no title, which is then not paired. */
static GBytes *
key_by_title (const BwLevel *level)
{
  char *key = *bw_level_title (level)
                  ? g_strjoin (" ", level->kind->name, bw_level_title (level), NULL)
                  : NULL;

  return key ? g_bytes_new_take (key, strlen (key)) : NULL;
}

/* Pairs each level of `fresh` with the first unpaired level of `old` that has the same key, and
 * gives it the id and the origin of that level. Both are then set to NULL in their arrays. */
static void
pair_levels (GPtrArray *fresh, GPtrArray *old, GBytes *(*key_of) (const BwLevel *level))
{
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < old->len; i++)
    {
      g_autoptr (GBytes) key = old->pdata[i] ? key_of (old->pdata[i]) : NULL;

      if (key && !g_hash_table_contains (waiting, key))
        g_hash_table_insert (waiting, g_bytes_ref (key), g_queue_new ());
      if (key)
        g_queue_push_tail (g_hash_table_lookup (waiting, key), &old->pdata[i]);
    }
  for (guint i = 0; i < fresh->len; i++)
    {
      g_autoptr (GBytes) key = fresh->pdata[i] ? key_of (fresh->pdata[i]) : NULL;
      GQueue *queue = key ? g_hash_table_lookup (waiting, key) : NULL;

      if (!queue || g_queue_is_empty (queue))
        continue;

      BwLevel *level = g_steal_pointer (&fresh->pdata[i]);
      const BwLevel *before = g_steal_pointer ((gpointer *) g_queue_pop_head (queue));

      level->id = before->id;
      level->origin = before->origin;
    }
}

void
bw_collection_inherit_ids (BwCollection *fresh, const BwCollection *old)
{
  g_autoptr (GPtrArray) fresh_levels = bw_collection_dup_levels (fresh);
  g_autoptr (GPtrArray) old_levels = bw_collection_dup_levels (old);
  /* These two arrays own no references, so pair_levels() can set their elements to NULL. */
  g_autoptr (GPtrArray) unpaired_fresh = g_ptr_array_new ();
  g_autoptr (GPtrArray) unpaired_old = g_ptr_array_new ();

  g_ptr_array_extend (unpaired_fresh, fresh_levels, NULL, NULL);
  g_ptr_array_extend (unpaired_old, old_levels, NULL, NULL);
  pair_levels (unpaired_fresh, unpaired_old, key_by_map);
  pair_levels (unpaired_fresh, unpaired_old, key_by_title);
}
