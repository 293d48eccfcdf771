/* An earlier solution as a row of positions to keep near, going one way. */
#pragma once

#include "solver/state/puzzle.h"

typedef struct
{
  int from, to; /* either may be a wall now */
  BwDirection direction;
} BwGuideStep;

typedef struct
{
  BwBitGrid grid;
  int length;
  BwGuideStep *steps;
  /* For each stage, which is the number of steps made. Both have the targets that the solution
   * leaves empty, too. */
  BwBits *boxes;
  BwBits *homing; /* only the boxes that end on what is still a target */
} BwGuide;

/* NULL if the meter refuses the memory. */
BwGuide *bw_guide_new (const BwPuzzle *puzzle, BwWay way, const GArray *pushes,
                       BwWorkCounter *counter);
void bw_guide_free (BwGuide *guide);

static inline const BwBits *
bw_guide_homing (const BwGuide *guide, int stage)
{
  return guide->homing + (gsize) stage * guide->grid.words;
}

/* The last of the stages that have most in common with `boxes`. It is quicker with a good `guess`.
 */
int bw_guide_locate (const BwGuide *guide, const BwBits *boxes, int guess, BwWorkCounter *counter);
