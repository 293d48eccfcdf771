/* The playtest of a box level. */
#pragma once

#include "boxes/game.h"
#include "core/play.h"

BwPlay *bw_box_play_new (const BwLevel *level, GError **error);
BwPlay *bw_box_play_new_reverse (const BwLevel *level, GError **error);
/* As bw_game_new(), with the reason why a level cannot be played. */
BwGame *bw_box_game_new (const BwLevel *level, GError **error);

/* Solved, and not a draft with slots to spare. */
gboolean bw_box_game_is_solution (const BwGame *game);
char *bw_box_describe_counts (guint moves, guint pushes, gboolean reverse);
