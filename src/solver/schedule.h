/* Which searches a level gets, and how they share the time. */
#pragma once

#include "solver/race.h"

enum
{
  BW_MOST_ENTRANTS = 12
};

/* Returns how many. */
guint bw_schedule (const BwPuzzle *puzzle, const BwSolveOptions *options,
                   BwEntrant entrants[BW_MOST_ENTRANTS]);
