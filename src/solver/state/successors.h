/* The steps that lead on from a position, less those that the pruning rules discard. */
#pragma once

#include "solver/state/position.h"

/* Lists the steps that leave their box with a way to a target. */
void bw_position_list_all (BwPosition *position);
/* The same, but only those into a corral, if one must be opened and can be opened first. */
void bw_position_list (BwPosition *position);
/* Fills in the next position, and returns its man as above; or -1 if boxes freeze off their
 * targets. */
int bw_position_try (BwPosition *position, BwPush push);
