/* Exports a level's solution, move by move, as an animated GIF. */
#pragma once

#include "export/sheet.h"

/* Returns a GIF of the solution with the fewest moves, which the caller owns. Fails unless `levels`
 * is a single box level that has a solution of at most 20,000 moves. */
GBytes *bw_animation_draw (const BwSheetLevels *levels, int tile_size, GError **error);
