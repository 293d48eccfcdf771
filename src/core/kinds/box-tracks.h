/* Working out the paths along which the man and a box are animated after an action. */
#pragma once

#include "boxes/game.h"
#include "core/play.h"

/* Adds the tracks that lead from the position of `play` to that of `game`. Call it after the game
 * has moved and before `play` is refreshed. It adds none if there are too many moves to animate, or
 * if more than one box has moved. */
void bw_box_tracks_add (BwPlay *play, const BwGame *game);
