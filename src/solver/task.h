/* What the searches of one level share, and how any of them can stand. */
#pragma once

#include "solver/budget.h"
#include "solver/deadlock/patterns.h"
#include "solver/push-bounds.h"

typedef enum
{
  BW_RUNNING,
  BW_FOUND,
  BW_EXHAUSTED, /* a proof, unless the meter is spent */
  BW_GAVE_UP
} BwOutcome;

typedef struct
{
  const BwPuzzle *puzzle;
  const BwSolveOptions *options;
  BwBudget *budget;
  BwPatterns *patterns;
  BwPushBounds *push_bounds;
  const GPtrArray *earlier; /* lines of BwPush, as line.h finds them */
} BwTask;
