/* PI-corral pruning. A corral is floor that boxes fence off from the man. */
#pragma once

#include "solver/state/position.h"

/* If the position has a PI-corral, removes from `position->pushes` all but the pushes of the boxes
 * that fence it. The position must be one for pushing, with its pushes listed. Overwrites its
 * scratch sets. */
void bw_corral_prune (BwPosition *position);
