/* A snapshot of a whole document. Operations return a new one and leave their argument alone. */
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
  guint8 reserved[BW_COLLECTION_RESERVED_SIZE]; /* of a .bxb file's header */
  char *export_settings; /* of the last export, as the window wrote them; or NULL */
} BwCollection;

/* From an array of BwLevel. */
BwCollection *bw_collection_new (const GPtrArray *levels);
BwCollection *bw_collection_new_single (const BwLevel *level);
BwCollection *bw_collection_ref (const BwCollection *collection);
void bw_collection_unref (BwCollection *collection);

/* Returns an array of BwLevel: the quick way to visit them all. */
GPtrArray *bw_collection_dup_levels (const BwCollection *collection);

BwCollection *bw_collection_with_text (const BwCollection *collection, BwText which,
                                       const char *value);
BwCollection *bw_collection_with_export_settings (const BwCollection *collection,
                                                  const char *settings);
BwCollection *bw_collection_with_levels (const BwCollection *collection, const GPtrArray *levels);
BwCollection *bw_collection_replace (const BwCollection *collection, guint index,
                                     const BwLevel *level);
/* Refuses to go past BW_MAX_LEVELS. */
BwCollection *bw_collection_insert (const BwCollection *collection, guint index,
                                    const GPtrArray *levels, GError **error);

/* Gives the levels of `fresh`, which nobody shares yet, the ids of those in `old` that have the
 * same map and title, or else the same title, so that what is kept about a level outlasts a reload.
 */
void bw_collection_inherit_ids (BwCollection *fresh, const BwCollection *old);

/* `indices` are arrays of guint, in rising order for the last two. */
BwCollection *bw_collection_pick (const BwCollection *collection, const GArray *indices);
BwCollection *bw_collection_remove (const BwCollection *collection, const GArray *indices);
/* The first of the moved levels ends at `to`, and the others follow it. */
BwCollection *bw_collection_move (const BwCollection *collection, const GArray *indices, guint to);

static inline guint
bw_collection_size (const BwCollection *collection)
{
  return bw_level_tree_size (collection->levels);
}

static inline const BwLevel *
bw_collection_get (const BwCollection *collection, guint index)
{
  return bw_level_tree_get (collection->levels, index);
}

/* An array of guint that counts up from `first`. */
GArray *bw_indices_new (guint first, guint count);

static inline guint
bw_indices_get (const GArray *indices, guint position)
{
  return g_array_index (indices, guint, position);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwCollection, bw_collection_unref)
