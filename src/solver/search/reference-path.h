/* An earlier solution as the sequence of box positions that it passes through, forwards or
 * backwards. Mending stays close to this path. A stage is a place on the path, given as the number
 * of steps made. */
#pragma once

#include "solver/state/puzzle.h"

typedef struct
{
  int from, to; /* either may be a wall now */
  BwDirection direction;
} BwReferenceStep;

typedef struct
{
  BwBitGrid grid;
  int length;
  BwReferenceStep *steps;
  /* Each array has one set for each stage. `boxes` holds where the boxes stood. Both also hold the
   * targets that the earlier solution leaves empty, so that a box on such a target counts as well
   * placed. */
  BwBits *boxes;
  BwBits *on_track; /* only the boxes that end on what is still a target */
} BwReferencePath;

/* `pushes` are from bw_lurd_find_pushes(), and are not kept. Returns NULL if the counter refuses
 * the memory. */
BwReferencePath *bw_reference_path_new (const BwPuzzle *puzzle, BwWay way, const GArray *pushes,
                                        BwWorkCounter *counter);
void bw_reference_path_free (BwReferencePath *reference);

static inline const BwBits *
bw_reference_path_on_track (const BwReferencePath *reference, int stage)
{
  return reference->on_track + (gsize) stage * reference->grid.words;
}

/* Returns the stage that shares most boxes with `boxes`, and the last such stage if several tie. A
 * good `guess` makes this quicker. */
int bw_reference_path_locate (const BwReferencePath *reference, const BwBits *boxes, int guess,
                              BwWorkCounter *counter);
