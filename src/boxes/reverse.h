/* Playing backwards: from the solved position, pulling boxes. The caller frees the strings that are
 * returned here. */
#pragma once

#include "boxes/game.h"

/* Starts a reverse game. In the play area, each slot gets a box and all other boxes are removed. If
 * the man stood on a slot, he goes to the nearest free cell. Returns NULL unless there is exactly
 * one man, at least one slot, and a free cell. */
BwGame *bw_reverse_new (const BwMap *map);
/* Puts the man on a free cell of the play area, and forgets the moves so far. Returns FALSE if the
 * cell is not free, or after the first pull. */
gboolean bw_reverse_place_man (BwGame *game, int cell);
/* A reverse game is stored as in .sok files, for example "[rrd]uLL". The part in square brackets is
 * a jump, from the man's cell on the map to the cell where the game begins. The moves follow, with
 * pulls in upper case. */
static inline gboolean
bw_lurd_is_reverse (const char *lurd)
{
  return *lurd == '[';
}

/* The first `count` moves of a game on `map`, in that notation. */
char *bw_reverse_dup_lurd (const BwGame *game, const BwMap *map, guint count);
/* Plays a string in that notation for as long as it is legal. The game must be at its start. */
void bw_reverse_play_lurd (BwGame *game, const BwMap *map, const char *lurd);
/* Adapts a string in that notation after the map `old` was edited into `map`. `shift` is where the
 * old [0, 0] now lies. The jump is changed so that the game begins on the same cell as before, even
 * if the edit moved the man. */
char *bw_reverse_move_lurd (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift);
/* The moves that solve the game's present position. */
char *bw_reverse_dup_solution (const BwGame *game);
