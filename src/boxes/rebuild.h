/* Reconstructs a level from its solution alone. */
#pragma once

#include "boxes/map.h"

/* Returns the smallest level that the LURD string `moves` solves, as a new map. It has floor
 * wherever the man or a box went, a box wherever one was first pushed, and a slot wherever one
 * ended. Pushes must be in upper case. Returns NULL if the moves push nothing, contradict each
 * other, or need too large a level. */
BwMap *bw_map_rebuild (const char *moves);
