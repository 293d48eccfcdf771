/* Which searches a level gets, and how they share the time. */
#pragma once

#include "solver/race.h"

enum
{
  BW_MOST_ENTRANTS = BW_MOST_EARLIER + BW_N_APPROACHES + 5
};

/* Fills in `entrants` for bw_race(), and returns their number. */
guint bw_schedule (const BwTask *task, BwEntrant entrants[BW_MOST_ENTRANTS]);
