/* What decides a box puzzle: the play area, its slots and boxes, and the man's region. */
#pragma once

#include "boxes/map.h"

/* Cut to the play area. Its cells are no blocks, and serve only to be compared. */
BwMap *bw_map_canonical_form (const BwMap *map);
