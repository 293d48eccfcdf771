/* Playing backwards: from the solved position, pulling boxes. */
#pragma once

#include "boxes/game.h"

/* A game with a box on each slot of the play area, and none elsewhere in it. A man on a slot steps
 * aside. NULL unless there is exactly one man, a slot, and a cell for him to stand on. */
BwGame *bw_reverse_new (const BwMap *map);
/* Before the first pull, puts the man on any free cell of the play area and forgets the line. */
gboolean bw_reverse_place_man (BwGame *game, int cell);
/* A reverse game is stored as in .sok files: a jump in square brackets, from the design's man to
 * where the game begins, and then the moves, with capitals for pulls. "[rrd]uLL" is one. */
static inline gboolean
bw_lurd_is_reverse (const char *lurd)
{
  return *lurd == '[';
}

/* The game on `map`, as far as its first `count` moves, in that notation. */
char *bw_reverse_dup_lurd (const BwGame *game, const BwMap *map, guint count);
/* Takes a game that is at its start through as much of such a line as is legal. */
void bw_reverse_play_lurd (BwGame *game, const BwMap *map, const char *lurd);
/* Such a line for the edited `map`, in which the [0, 0] of `old` lies at `shift`. The game begins
 * on the same cell as before, wherever the design's man has gone. */
char *bw_reverse_move_lurd (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift);
/* The moves that solve the game's present position. */
char *bw_reverse_dup_solution (const BwGame *game);
