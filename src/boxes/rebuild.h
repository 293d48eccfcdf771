/* The level that a solution implies. */
#pragma once

#include "boxes/map.h"

/* Returns the smallest level that `moves` solve: floor where anything went, a box wherever one was
 * first pushed, and slots where they ended. NULL if the moves push nothing (pushes are the upper
 * case), contradict each other, or need too large a level. */
BwMap *bw_map_rebuild (const char *moves);
