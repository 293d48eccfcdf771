/* The sequence of a collection's levels, as a persistent balanced tree.
 *
 * "Persistent" means that a tree never changes. Replacing, inserting or removing a level returns a
 * new tree in logarithmic time, which shares all nodes with the old one except for one path.
 *
 * NULL is the empty tree. No function takes over the caller's references: a tree adds its own to
 * each level, and the caller releases each returned tree with bw_level_tree_unref(). */
#pragma once

#include "core/level.h"

typedef struct BwLevelTree BwLevelTree;

/* `levels` is an array of BwLevel. */
BwLevelTree *bw_level_tree_new (const GPtrArray *levels);
BwLevelTree *bw_level_tree_ref (const BwLevelTree *tree);
void bw_level_tree_unref (BwLevelTree *tree);

guint bw_level_tree_size (const BwLevelTree *tree);
/* `index` must be less than the size. The level belongs to the tree. */
const BwLevel *bw_level_tree_get (const BwLevelTree *tree, guint index);
/* Appends a new reference to each level to `levels`, in order. */
void bw_level_tree_flatten (const BwLevelTree *tree, GPtrArray *levels);

BwLevelTree *bw_level_tree_replace (const BwLevelTree *tree, guint index, const BwLevel *level);
/* The new level gets the index `index`, which may be the tree's size. */
BwLevelTree *bw_level_tree_insert (const BwLevelTree *tree, guint index, const BwLevel *level);
BwLevelTree *bw_level_tree_remove (const BwLevelTree *tree, guint index);
