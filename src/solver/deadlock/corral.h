/* A corral is floor that boxes fence off from the man. */
#pragma once

#include "solver/state/position.h"

/* Takes the pushes that can wait off the position's list, if it has a PI-corral. */
void bw_corral_prune (BwPosition *position);
