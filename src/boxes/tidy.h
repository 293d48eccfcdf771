/* Edits of a whole box level. Each returns a new map, and none strands a box or a slot. */
#pragma once

#include "boxes/map.h"

/* Builds walls wherever the level is open. The map grows if the walls need room, and `*shift` is
 * set to the columns and rows added at the left and the top. Returns NULL if the map would become
 * too large. */
BwMap *bw_map_enclose (const BwMap *map, BwPoint *shift);
/* The same, but only for a level whose play area touches the edge of the map, which other programs
 * refuse. The edge already blocks like a wall, so the level plays as before. Returns NULL for any
 * other level. */
BwMap *bw_map_close_open_edge (const BwMap *map, BwPoint *shift);
/* Removes the walls that touch neither the play area nor a box or slot, not even at a corner. */
BwMap *bw_map_remove_needless_walls (const BwMap *map);
/* Turns the Land outside the walls into Brick. */
BwMap *bw_map_fill_outside (const BwMap *map);
/* Swaps the boxes and slots of the play area. If the man stood on a slot, he goes to the nearest
 * free cell; returns NULL if there is none. */
BwMap *bw_map_swap_boxes_and_slots (const BwMap *map);
