/* The macro moves that are waiting to be tried, in one priority queue, or bin, for each kind of
 * position. The bins take turns. The caller chooses the numbers of the kinds, and a lower number is
 * better. */
#pragma once

#include "solver/queue.h"
#include "solver/state/macro-moves.h"

enum
{
  /* A packed move has room for the ids of this many parent nodes. */
  BW_MOST_PACKED_NODES = 1 << (64 - 3 * BW_CELL_BITS)
};

/* Converts a move to and from the item of a BwQueue. */
guint64 bw_macro_move_pack (BwMacroMove move);
BwMacroMove bw_macro_move_unpack (guint64 item);

typedef struct
{
  guint64 kind;
  BwQueue queue;
} BwBin;

/* Start it as `{ counter }`. */
typedef struct
{
  BwWorkCounter *counter;
  BwBin *bins;
  gsize count, capacity;
  gsize next, turn; /* the bin that the round has come to, and the one that has got its turn */
} BwFrontier;

/* Frees all bins, and leaves the frontier empty and ready for use. */
void bw_frontier_clear (BwFrontier *frontier);
/* Returns the index of the bin for `kind`, which is added if it is new. Returns 0 if memory has run
 * out. */
guint bw_frontier_find (BwFrontier *frontier, guint64 kind);
void bw_frontier_add (BwFrontier *frontier, guint bin, guint64 key, BwMacroMove move);
/* Goes on to the next bin that has a move; FALSE if there is none. */
gboolean bw_frontier_turn (BwFrontier *frontier);
/* Holds a tournament for the present turn: a few bins are drawn at random, and the best that has a
 * move gets the turn. */
void bw_frontier_favour (BwFrontier *frontier, GRand *rand);
/* Takes the move with the least key from the bin whose turn it is. Returns FALSE if that bin is
 * empty. */
gboolean bw_frontier_take (BwFrontier *frontier, BwMacroMove *move, guint64 *key);
