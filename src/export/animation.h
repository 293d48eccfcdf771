/* A level's solution, move by move, as an animated GIF. */
#pragma once

#include "export/sheet.h"

/* Plays the solution of fewest moves. It refuses all but one box level that has a solution. */
GBytes *bw_animation_draw (const BwSheetLevels *levels, int tile_size, GError **error);
