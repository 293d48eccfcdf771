/* Moves that wait their turn, in one queue for each kind of position. The queues take turns. */
#pragma once

#include "solver/queue.h"
#include "solver/state/macro-moves.h"

enum
{
  /* So that a move fits a queue's item. */
  BW_MOST_PACKED_NODES = 1 << (64 - 3 * BW_CELL_BITS)
};

/* As a queue's item. */
guint64 bw_macro_move_pack (BwMacroMove move);
BwMacroMove bw_macro_move_unpack (guint64 item);

typedef struct
{
  guint64 kind;
  BwQueue queue;
} BwBin;

/* Starts as zeros and a meter. */
typedef struct
{
  BwWorkCounter *counter;
  BwBin *bins;
  gsize count, capacity;
  gsize next, turn; /* the bin that the round has come to, and the one that has got its turn */
} BwFrontier;

/* It can be used again. */
void bw_frontier_clear (BwFrontier *frontier);
/* Returns the index of the bin for `kind`; 0 if memory has run out. */
guint bw_frontier_find (BwFrontier *frontier, guint64 kind);
void bw_frontier_add (BwFrontier *frontier, guint bin, guint64 key, BwMacroMove move);
/* Goes on to the next bin that has a move; FALSE if there is none. */
gboolean bw_frontier_turn (BwFrontier *frontier);
/* Gives that turn to a bin of a lesser kind, by lot. */
void bw_frontier_favour (BwFrontier *frontier, GRand *rand);
/* From the bin whose turn it is; FALSE if that is empty. */
gboolean bw_frontier_take (BwFrontier *frontier, BwMacroMove *move, guint64 *key);
