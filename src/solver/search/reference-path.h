/* An earlier solution as a row of positions to keep near, going one way. */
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
  /* For each stage, which is the number of steps made. Both have the targets that the solution
   * leaves empty, too. */
  BwBits *boxes;
  BwBits *on_track; /* only the boxes that end on what is still a target */
} BwReferencePath;

/* NULL if the meter refuses the memory. */
BwReferencePath *bw_reference_path_new (const BwPuzzle *puzzle, BwWay way, const GArray *pushes,
                                        BwWorkCounter *counter);
void bw_reference_path_free (BwReferencePath *reference);

static inline const BwBits *
bw_reference_path_on_track (const BwReferencePath *reference, int stage)
{
  return reference->on_track + (gsize) stage * reference->grid.words;
}

/* The last of the stages that have most in common with `boxes`. It is quicker with a good `guess`.
 */
int bw_reference_path_locate (const BwReferencePath *reference, const BwBits *boxes, int guess,
                              BwWorkCounter *counter);
