/* The playtest of a box level, forwards or in reverse: its implementation of BwPlayClass. */
#pragma once

#include "boxes/game.h"
#include "core/play.h"

/* The `play` and `play_reverse` of bw_box_kind. Free the result with bw_play_free(). */
BwPlay *bw_box_play_new (const BwLevel *level, GError **error);
BwPlay *bw_box_play_new_reverse (const BwLevel *level, GError **error);
/* Starts a bare game, with no playtest around it, to free with bw_game_free(). Returns NULL and
 * sets `error` unless the level is a box level with exactly one man. */
BwGame *bw_box_game_new (const BwLevel *level, GError **error);

/* Whether the game's moves count as a solution: the game is won, and the level has as many boxes as
 * slots. An unfinished level with spare slots can be won, but has no solution. */
gboolean bw_box_game_is_solution (const BwGame *game);
/* Returns a new translated string, such as "Moves: 9 · Pushes: 4". With `reverse` it
 * says "Pulls". */
char *bw_box_describe_counts (guint moves, guint pushes, gboolean reverse);
