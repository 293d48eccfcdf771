/* Continuing a playtest after its level has been edited. */
#pragma once

#include "core/play.h"

/* Starts a playtest of `level`, which is an edited version of the level that `old` plays. The moves
 * of `old` are copied up to the first one that is now illegal, or that has changed between a step
 * and a push. The new playtest is at the same move as `old`, or at its last move if fewer are left.
 *
 * The caller frees the result with bw_play_free(). Fails as bw_play_new() does. */
BwPlay *bw_play_carry_over (const BwPlay *old, const BwLevel *level, GError **error);
