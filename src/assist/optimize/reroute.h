/* Finds the best way for a few boxes through a stretch of a solution, while the others are pushed
 * as before and in the same order. */
#pragma once

#include "core/level.h"
#include "solver/state/puzzle.h"

enum
{
  BW_MOST_FREED = 5
};

typedef struct
{
  guint boxes;  /* how many are free to go another way, and to trade places */
  guint span;   /* the pushes in a stretch */
  guint64 work; /* after which the search gives up */
} BwFreedom;

/* Tries one stretch of `pushes`, which solve the puzzle, and one choice of boxes, both drawn from
 * `rand`. Returns whether that gave a shorter way by `measure`, or an equal one that is shorter by
 * the other. */
gboolean bw_reroute_boxes (const BwPuzzle *puzzle, GArray *pushes, BwMeasure measure,
                           BwFreedom freedom, GRand *rand, BwWorkCounter *counter);
