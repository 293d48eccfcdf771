#include "core/level-tree.h"

/* This is a weight-balanced tree, in which the weight of a subtree is its size plus 1. A node is
 * rotated when one child weighs more than MAX_IMBALANCE times the other. The rotation is a double
 * one if the heavy child's inner subtree weighs at least DOUBLE_ROTATION_RATIO times its outer one.
 * The two numbers depend on each other: with others, one rotation may not restore the balance. */
enum
{
  MAX_IMBALANCE = 3,
  DOUBLE_ROTATION_RATIO = 2
};

typedef enum
{
  BEFORE,
  AFTER
} Side;

struct BwLevelTree
{
  gatomicrefcount refs;
  guint size;
  BwLevel *level;
  BwLevelTree *child[2];
};

guint
bw_level_tree_size (const BwLevelTree *tree)
{
  return tree ? tree->size : 0;
}

BwLevelTree *
bw_level_tree_ref (const BwLevelTree *tree)
{
  BwLevelTree *shared = (BwLevelTree *) tree;

  if (shared)
    g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
bw_level_tree_unref (BwLevelTree *tree)
{
  if (!tree || !g_atomic_ref_count_dec (&tree->refs))
    return;
  bw_level_tree_unref (tree->child[BEFORE]);
  bw_level_tree_unref (tree->child[AFTER]);
  bw_level_unref (tree->level);
  g_free (tree);
}

/* Makes a node with the child `near` on `side`, and `far` on the other side. It takes ownership of
 * both children. */
static BwLevelTree *
node_new (const BwLevel *level, Side side, BwLevelTree *near, BwLevelTree *far)
{
  BwLevelTree *node = g_new (BwLevelTree, 1);

  g_atomic_ref_count_init (&node->refs);
  node->size = bw_level_tree_size (near) + bw_level_tree_size (far) + 1;
  node->level = bw_level_ref (level);
  node->child[side] = near;
  node->child[!side] = far;
  return node;
}

static guint
weight (const BwLevelTree *tree)
{
  return bw_level_tree_size (tree) + 1;
}

/* As node_new(), but rotates to restore the balance, because the child `heavy` is too large. */
static BwLevelTree *
rotate (const BwLevel *level, Side side, BwLevelTree *heavy, BwLevelTree *light)
{
  const BwLevelTree *inner = heavy->child[!side];
  BwLevelTree *outer = bw_level_tree_ref (heavy->child[side]);
  BwLevelTree *top;

  if (!inner || weight (inner) < DOUBLE_ROTATION_RATIO * weight (outer))
    top = node_new (heavy->level, side, outer,
                    node_new (level, side, bw_level_tree_ref (inner), light));
  else
    top = node_new (inner->level, side,
                    node_new (heavy->level, side, outer, bw_level_tree_ref (inner->child[side])),
                    node_new (level, side, bw_level_tree_ref (inner->child[!side]), light));
  bw_level_tree_unref (heavy);
  return top;
}

/* Returns a balanced copy of the top node of `tree`, with `level` as its level and `child` as its
 * child on `side`. It takes ownership of `child`. */
static BwLevelTree *
rebuild (const BwLevelTree *tree, const BwLevel *level, Side side, BwLevelTree *child)
{
  BwLevelTree *other = bw_level_tree_ref (tree->child[!side]);

  if (child && weight (child) > MAX_IMBALANCE * weight (other))
    return rotate (level, side, child, other);
  if (other && weight (other) > MAX_IMBALANCE * weight (child))
    return rotate (level, !side, other, child);
  return node_new (level, side, child, other);
}

static BwLevelTree *
build (const GPtrArray *levels, guint start, guint end)
{
  guint middle = start + (end - start) / 2;

  if (start == end)
    return NULL;
  return node_new (g_ptr_array_index (levels, middle), BEFORE, build (levels, start, middle),
                   build (levels, middle + 1, end));
}

BwLevelTree *
bw_level_tree_new (const GPtrArray *levels)
{
  return build (levels, 0, levels->len);
}

/* The index of the top node's own level. */
static guint
top_index (const BwLevelTree *tree)
{
  return bw_level_tree_size (tree->child[BEFORE]);
}

/* Returns the side on which `*index` lies, and changes it to the index within that child. */
static Side
descend (const BwLevelTree *tree, guint *index)
{
  guint top = top_index (tree);

  if (*index <= top)
    return BEFORE;
  *index -= top + 1;
  return AFTER;
}

const BwLevel *
bw_level_tree_get (const BwLevelTree *tree, guint index)
{
  g_assert (index < bw_level_tree_size (tree));

  while (tree && index != top_index (tree))
    tree = tree->child[descend (tree, &index)];
  g_assert (tree);
  return tree->level;
}

void
bw_level_tree_flatten (const BwLevelTree *tree, GPtrArray *levels)
{
  for (; tree; tree = tree->child[AFTER])
    {
      bw_level_tree_flatten (tree->child[BEFORE], levels);
      g_ptr_array_add (levels, bw_level_ref (tree->level));
    }
}

BwLevelTree *
bw_level_tree_replace (const BwLevelTree *tree, guint index, const BwLevel *level)
{
  g_assert (tree);

  if (index == top_index (tree))
    return rebuild (tree, level, BEFORE, bw_level_tree_ref (tree->child[BEFORE]));

  Side side = descend (tree, &index);

  return rebuild (tree, tree->level, side, bw_level_tree_replace (tree->child[side], index, level));
}

BwLevelTree *
bw_level_tree_insert (const BwLevelTree *tree, guint index, const BwLevel *level)
{
  if (!tree)
    return node_new (level, BEFORE, NULL, NULL);

  Side side = descend (tree, &index);

  return rebuild (tree, tree->level, side, bw_level_tree_insert (tree->child[side], index, level));
}

BwLevelTree *
bw_level_tree_remove (const BwLevelTree *tree, guint index)
{
  g_assert (tree);

  if (index == top_index (tree))
    {
      const BwLevelTree *after = tree->child[AFTER];

      if (!after)
        return bw_level_tree_ref (tree->child[BEFORE]);
      return rebuild (tree, bw_level_tree_get (after, 0), AFTER, bw_level_tree_remove (after, 0));
    }

  Side side = descend (tree, &index);

  return rebuild (tree, tree->level, side, bw_level_tree_remove (tree->child[side], index));
}
