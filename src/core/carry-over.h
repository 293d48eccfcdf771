/* Takes a game along to an edit of its level. */
#pragma once

#include "core/play.h"

/* A new playtest of `level`, an edit of the one that `old` is of, with as many of its moves as
 * still do the same. It is at the same position, or as near as they go. */
BwPlay *bw_play_carry_over (const BwPlay *old, const BwLevel *level, GError **error);
