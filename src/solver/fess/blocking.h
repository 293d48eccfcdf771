/* A table of which cells block which: a box on one cell can take away another box's only way to a
 * target. FESS uses it to judge positions. */
#pragma once

#include "solver/budget.h"
#include "solver/state/puzzle.h"

typedef struct
{
  BwBitGrid grid;
  /* Each has one set for each cell. `blocked` holds the cells from which a box reaches no target
   * while another box stands on this cell. `blockers` is the inverse relation. */
  BwBits *blocked, *blockers;
  BwBits *gates; /* doors and corridors */
} BwBlocking;

/* The table is incomplete if the counter is spent afterwards. */
BwBlocking *bw_blocking_new (const BwPuzzle *puzzle, BwWay way, BwWorkCounter *counter);
void bw_blocking_free (BwBlocking *blocking);

/* How many of `boxes` a box on `cell` would block or be blocked by. */
static inline int
bw_blocking_count (const BwBlocking *blocking, int cell, const BwBits *boxes)
{
  gsize row = (gsize) cell * blocking->grid.words;

  return bw_cells_count_common (blocking->grid, blocking->blocked + row, boxes)
         + bw_cells_count_common (blocking->grid, blocking->blockers + row, boxes);
}
