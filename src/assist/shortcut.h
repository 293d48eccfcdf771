/* Looks for a shorter way along a stretch of a solution, among the positions near its own. */
#pragma once

#include "core/level.h"
#include "solver/budget.h"
#include "solver/puzzle.h"

typedef struct
{
  guint radius; /* how many boxes may stand elsewhere than in some position of the stretch */
  guint span;   /* the pushes in a stretch */
} BwVicinity;

/* Goes once along `pushes`, which solve the puzzle, and replaces each stretch that has a shorter
 * way by `measure`, or an equal one that is shorter by the other. Returns whether any had. */
gboolean bw_take_shortcuts (const BwPuzzle *puzzle, GArray *pushes, BwMeasure measure,
                            BwVicinity vicinity, BwBudget *budget);
