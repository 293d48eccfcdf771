/* A persistent sequence of levels: a balanced tree whose versions share their unchanged nodes.
 *
 * NULL is the empty tree. No function changes or takes its arguments. */
#pragma once

#include "core/level.h"

typedef struct BwLevelTree BwLevelTree;

/* From an array of BwLevel. */
BwLevelTree *bw_level_tree_new (const GPtrArray *levels);
BwLevelTree *bw_level_tree_ref (const BwLevelTree *tree);
void bw_level_tree_unref (BwLevelTree *tree);

guint bw_level_tree_size (const BwLevelTree *tree);
const BwLevel *bw_level_tree_get (const BwLevelTree *tree, guint index);
/* Appends a reference to each level, in order. */
void bw_level_tree_flatten (const BwLevelTree *tree, GPtrArray *levels);

BwLevelTree *bw_level_tree_replace (const BwLevelTree *tree, guint index, const BwLevel *level);
BwLevelTree *bw_level_tree_insert (const BwLevelTree *tree, guint index, const BwLevel *level);
BwLevelTree *bw_level_tree_remove (const BwLevelTree *tree, guint index);
