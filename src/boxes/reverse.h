/* Playing backwards: from the solved position, pulling boxes. */
#pragma once

#include "boxes/game.h"

/* A game with a box on each slot of the play area, and none elsewhere in it. A man on a slot steps
 * aside. NULL unless there is exactly one man, a slot, and a cell for him to stand on. */
BwGame *bw_reverse_new (const BwMap *map);
/* Before the first pull, puts the man on any free cell of the play area and forgets the line. */
gboolean bw_reverse_place_man (BwGame *game, int cell);
/* The moves that solve the game's present position. */
char *bw_reverse_dup_solution (const BwGame *game);
