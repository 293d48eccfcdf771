/* The transposition table: each position that a search has seen, stored once as a node with a link
 * to its parent. Nodes are numbered from 0 in the order in which they were added. A table is for
 * one thread at a time, and charges its memory to a work counter. */
#pragma once

#include "solver/budget.h"
#include "solver/state/puzzle.h"

typedef guint32 BwNodeId;

#define BW_NO_NODE G_MAXUINT32

typedef struct
{
  BwNodeId parent;
  guint32 man;
  guint32 cost, tag; /* each search gives these its own meaning */
  BwBits boxes[];
} BwNode;

typedef struct
{
  guint32 hash;
  BwNodeId id_plus_one; /* 0 marks a free bucket */
} BwTranspositionEntry;

typedef struct
{
  BwBitGrid grid;
  BwWorkCounter *counter;
  guint8 *nodes;
  gsize node_size, count, capacity;
  BwTranspositionEntry *buckets;
  int bucket_bits;
} BwTranspositions;

BwTranspositions bw_transpositions_new (BwBitGrid grid, BwWorkCounter *counter);
/* Frees the table's memory. The table cannot be used afterwards. */
void bw_transpositions_clear (BwTranspositions *table);
/* Forgets all positions, and keeps the memory for reuse. */
void bw_transpositions_empty (BwTranspositions *table);

/* Returns the position's node, which is added with no parent if it is new. Returns BW_NO_NODE if
 * memory has run out. This call invalidates all pointers to nodes; their ids stay valid. */
BwNodeId bw_transpositions_put (BwTranspositions *table, const BwBits *boxes, int man,
                                gboolean *is_new);
/* Returns BW_NO_NODE if the position is not in the table. */
BwNodeId bw_transpositions_find (const BwTranspositions *table, const BwBits *boxes, int man);

static inline BwNode *
bw_transpositions_node (const BwTranspositions *table, BwNodeId id)
{
  return (BwNode *) (table->nodes + id * table->node_size);
}

/* The cell that a box has come to since the node's parent; -1 with no parent. */
int bw_transpositions_moved_to (const BwTranspositions *table, BwNodeId id);
/* The push between two positions that are one push apart. */
BwPush bw_transpositions_push_between (const BwTranspositions *table, BwNodeId from, BwNodeId to);
/* Returns a new array of the pushes from the root of `last` to `last`. Each node must be one push
 * from its parent. */
GArray *bw_transpositions_trace (const BwTranspositions *table, BwNodeId last);
/* For a table that was filled by pulling: appends the pushes that lead from `first` back to its
 * root. */
void bw_transpositions_trace_back (const BwTranspositions *table, BwNodeId first, GArray *pushes);
