/* The ways of the man and of a box through an action of the playtest, for animation. */
#pragma once

#include "boxes/game.h"
#include "core/play.h"

/* From the position that `play` still shows to that of `game`. There are none for a long jump, or
 * if several boxes move. */
void bw_box_tracks_add (BwPlay *play, const BwGame *game);
