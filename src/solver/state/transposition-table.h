/* The positions that a search has seen, each once, with the one that it came from. */
#pragma once

#include "solver/budget.h"
#include "solver/state/puzzle.h"

typedef guint32 BwNodeId;

#define BW_NO_NODE G_MAXUINT32

typedef struct
{
  BwNodeId parent;
  guint32 man;
  guint32 cost, tag; /* the search's own */
  BwBits boxes[];
} BwNode;

typedef struct
{
  guint32 hash;
  BwNodeId next; /* the node's id plus one, so that 0 is a free place */
} BwTreeEntry;

typedef struct
{
  BwBitGrid grid;
  BwMeter *meter;
  guint8 *nodes;
  gsize node_size, count, capacity;
  BwTreeEntry *table;
  int table_bits;
} BwTree;

BwTree bw_tree_new (BwBitGrid grid, BwMeter *meter);
void bw_tree_clear (BwTree *tree);
/* Forgets the positions. */
void bw_tree_empty (BwTree *tree);

/* Finds the position, or adds it with no parent. BW_NO_NODE if memory has run out. Nodes may move.
 */
BwNodeId bw_tree_put (BwTree *tree, const BwBits *boxes, int man, gboolean *is_new);
BwNodeId bw_tree_find (const BwTree *tree, const BwBits *boxes, int man);

static inline BwNode *
bw_tree_node (const BwTree *tree, BwNodeId id)
{
  return (BwNode *) (tree->nodes + id * tree->node_size);
}

/* The cell that a box has come to since the node's parent; -1 with no parent. */
int bw_tree_moved_to (const BwTree *tree, BwNodeId id);
/* The push between two positions that are one push apart. */
BwPush bw_tree_push_between (const BwTree *tree, BwNodeId from, BwNodeId to);
/* The pushes from the first ancestor of `last` to it. */
GArray *bw_tree_trace (const BwTree *tree, BwNodeId last);
/* Appends the pushes from `first`, which pulls have led to, to its first ancestor. */
void bw_tree_trace_back (const BwTree *tree, BwNodeId first, GArray *pushes);
