/* A collection: all the levels of a document in their order, with its title, author and notes.
 *
 * A collection is immutable and reference-counted, so any thread may read it and the undo history
 * can keep old ones. A function that "changes" a collection leaves its arguments as they are and
 * returns a new collection, which shares the unchanged levels. The caller releases each returned
 * collection with bw_collection_unref(). Indices count from 0 and must be in range. */
#pragma once

#include "core/level-tree.h"

enum
{
  BW_MAX_LEVELS = 1000000,
  BW_COLLECTION_RESERVED_SIZE = 4
};

typedef struct
{
  gatomicrefcount refs;
  BwTexts texts;
  BwLevelTree *levels;
  /* The reserved bytes of a .bxb file's header, kept so that they can be written back. */
  guint8 reserved[BW_COLLECTION_RESERVED_SIZE];
  /* The options of the last export, as a string that the core does not interpret; or NULL. */
  char *export_settings;
} BwCollection;

/* `levels` is an array of BwLevel. The collection adds its own reference to each. */
BwCollection *bw_collection_new (const GPtrArray *levels);
BwCollection *bw_collection_new_single (const BwLevel *level);
BwCollection *bw_collection_ref (const BwCollection *collection);
void bw_collection_unref (BwCollection *collection);

/* Returns a new array that holds a reference to each level. To visit all levels, this is faster
 * than calling bw_collection_get() for each. */
GPtrArray *bw_collection_dup_levels (const BwCollection *collection);

/* Each of these four returns a collection in which one part is replaced, and all else is kept. */
BwCollection *bw_collection_with_text (const BwCollection *collection, BwText which,
                                       const char *value);
BwCollection *bw_collection_with_export_settings (const BwCollection *collection,
                                                  const char *settings);
BwCollection *bw_collection_with_levels (const BwCollection *collection, const GPtrArray *levels);
BwCollection *bw_collection_replace (const BwCollection *collection, guint index,
                                     const BwLevel *level);
/* Inserts `levels` before the level at `index`, or at the end if `index` is the collection's size.
 * Returns NULL and sets BW_ERROR_LIMIT if there would be more than BW_MAX_LEVELS. */
BwCollection *bw_collection_insert (const BwCollection *collection, guint index,
                                    const GPtrArray *levels, GError **error);

/* For reloading a file: gives each level of `fresh` the id and the origin of its counterpart in
 * `old`, so that what the editor keeps under that id still applies. Levels are paired first by
 * equal map and title, and those that remain by title alone.
 *
 * This changes the levels of `fresh` in place, so they must not have been shared yet. */
void bw_collection_inherit_ids (BwCollection *fresh, const BwCollection *old);

/* Keeps only the levels at `indices`, an array of guint, in the order in which it lists them. */
BwCollection *bw_collection_pick (const BwCollection *collection, const GArray *indices);
/* Removes the levels at `indices`, which must be in ascending order. */
BwCollection *bw_collection_remove (const BwCollection *collection, const GArray *indices);
/* Moves the levels at `indices`, which must be in ascending order. In the result, the first of them
 * has the index `to`, and the others follow it directly. */
BwCollection *bw_collection_move (const BwCollection *collection, const GArray *indices, guint to);

static inline guint
bw_collection_size (const BwCollection *collection)
{
  return bw_level_tree_size (collection->levels);
}

/* The level belongs to the collection. Finding it takes logarithmic time. */
static inline const BwLevel *
bw_collection_get (const BwCollection *collection, guint index)
{
  return bw_level_tree_get (collection->levels, index);
}

/* Returns a new array of `count` guints: `first`, `first` + 1, and so on. */
GArray *bw_indices_new (guint first, guint count);

static inline guint
bw_indices_get (const GArray *indices, guint position)
{
  return g_array_index (indices, guint, position);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwCollection, bw_collection_unref)
