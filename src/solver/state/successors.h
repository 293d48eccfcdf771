/* Lists and makes the steps from a position, without those that the pruning rules discard. Call
 * bw_position_set() first. */
#pragma once

#include "solver/state/position.h"

/* Fills `position->pushes` with the legal steps after which the box can still reach a target. The
 * steps of one box are next to each other. */
void bw_position_list_all (BwPosition *position);
/* The same, followed by PI-corral pruning (corral.h). That keeps a solution with the fewest pushes,
 * but may lose those with the fewest moves. */
void bw_position_list (BwPosition *position);
/* Makes a step in the `next_` sets, and leaves the position itself unchanged. Returns the first
 * cell of the man's new region, or -1 if the step causes a freeze deadlock. */
int bw_position_try (BwPosition *position, BwPush push);
