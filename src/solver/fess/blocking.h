/* Which boxes stand in the way of which. */
#pragma once

#include "solver/budget.h"
#include "solver/state/puzzle.h"

typedef struct
{
  BwBitGrid grid;
  /* For each cell, a set: where a box has no way to a target with a box here; and the reverse. */
  BwBits *blocked, *blockers;
  BwBits *gates; /* doors and corridors */
} BwBlocking;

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
