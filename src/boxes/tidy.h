/* Edits of a whole box level. Each returns a new map, and none strands a box or a slot. */
#pragma once

#include "boxes/map.h"

/* Builds a wall where the level is open. The map grows where that wall has no room, by `*shift` at
 * the left and the top; NULL if that would pass the size limit. */
BwMap *bw_map_enclose (const BwMap *map, BwPoint *shift);
/* The same for a level whose play area touches the edge, which other programs do not read. The
 * edge blocks like a wall, so play stays as it is. NULL for any other level. */
BwMap *bw_map_close_open_edge (const BwMap *map, BwPoint *shift);
/* Those that touch neither the play area nor any piece, not even by a corner. */
BwMap *bw_map_remove_needless_walls (const BwMap *map);
BwMap *bw_map_fill_outside (const BwMap *map);
/* In the play area. A man who ends under a box steps to the nearest free cell; NULL if none is. */
BwMap *bw_map_swap_boxes_and_slots (const BwMap *map);
