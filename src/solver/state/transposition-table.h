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
  BwNodeId id_plus_one; /* the node's id plus one, so that 0 is a free place */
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
void bw_transpositions_clear (BwTranspositions *table);
/* Forgets the positions. */
void bw_transpositions_empty (BwTranspositions *table);

/* Finds the position, or adds it with no parent. BW_NO_NODE if memory has run out. Nodes may move.
 */
BwNodeId bw_transpositions_put (BwTranspositions *table, const BwBits *boxes, int man,
                                gboolean *is_new);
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
/* The pushes from the first ancestor of `last` to it. */
GArray *bw_transpositions_trace (const BwTranspositions *table, BwNodeId last);
/* Appends the pushes from `first`, which pulls have led to, to its first ancestor. */
void bw_transpositions_trace_back (const BwTranspositions *table, BwNodeId first, GArray *pushes);
