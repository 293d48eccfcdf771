/* Moves that wait their turn, in one queue for each kind of position. The queues take turns. */
#pragma once

#include "solver/queue.h"
#include "solver/tree.h"

/* A box taken from one cell to another; `man` is the first cell of his region afterwards. */
typedef struct
{
  BwNodeId parent;
  int from, to, man;
} BwCarried;

enum
{
  /* So that a move fits a queue's item. */
  BW_CELL_BITS = 12,
  BW_MOST_CARRY_CELLS = 1 << BW_CELL_BITS,
  BW_MOST_CARRY_NODES = 1 << (64 - 3 * BW_CELL_BITS)
};

typedef struct
{
  guint64 kind;
  BwQueue queue;
} BwBin;

/* Starts as zeros and a meter. */
typedef struct
{
  BwMeter *meter;
  BwBin *bins;
  gsize count, capacity, turn;
} BwFrontier;

void bw_frontier_clear (BwFrontier *frontier);
/* Returns the index of the bin for `kind`; 0 if memory has run out. */
guint bw_frontier_find (BwFrontier *frontier, guint64 kind);
void bw_frontier_add (BwFrontier *frontier, guint bin, guint64 key, BwCarried move);
/* Goes on to the next bin that has a move; FALSE if there is none. */
gboolean bw_frontier_turn (BwFrontier *frontier);
/* From the bin whose turn it is; FALSE if that is empty. */
gboolean bw_frontier_take (BwFrontier *frontier, BwCarried *move, guint64 *key);
