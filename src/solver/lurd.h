/* Between a line of moves and the pushes in it. */
#pragma once

#include "boxes/game.h"
#include "solver/options.h"
#include "solver/state/puzzle.h"

/* Plays the pushes in the core, with the shortest walks between. NULL unless that solves the map.
 */
BwGame *bw_lurd_play (const BwMap *map, const BwPuzzle *puzzle, const GArray *pushes);
/* The pushes of an earlier solution, where they lie on the puzzle. Their cells may be walls now,
 * and are 0 where they are off its grid. */
GArray *bw_lurd_find_pushes (const BwPuzzle *puzzle, const BwEarlier *earlier);
