/* A corral is floor that boxes fence off from the man. */
#pragma once

#include "solver/position.h"

/* Looks for a corral that must be opened, whose fence can only be pushed inwards, and where the man
 * can make each such push now. One of those can then come first in any solution, at no cost in
 * pushes, so all others are taken off the position's list. */
void bw_corral_prune (BwPosition *position);
