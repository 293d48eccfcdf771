/* What speaks for a reading of a picture. Any few odd cells can be called a man, a box and a slot.
 * It is no chance when many boxes match as many slots, in a wide room that fills much of the
 * picture. The figures are on the scale of reading.h. */
#pragma once

#include "boxes/map.h"

/* `map` was read from a room of `room_cells`, in a picture of `all_cells`. */
double bw_merit_of_map (const BwMap *map, int room_cells, int all_cells);
/* The most that any reading of a room can have. */
double bw_merit_at_most (int room_cells, BwRect bounds, int all_cells);
