/* Reusing what is known of a level from before an edit: its solutions, and its lower bound. */
#pragma once

#include "core/level.h"
#include "solver/options.h"

/* Adds `earlier` to `options->earlier`, unless that is full or has the same moves already. Nothing
 * is copied. */
void bw_earlier_add (BwSolveOptions *options, BwEarlier earlier);
/* Adds the level's recorded solutions. Those that still solve it come first, shortest first; then
 * the stale ones, newest first. The level must outlive the options. */
void bw_earlier_add_recorded (BwSolveOptions *options, const BwLevel *level, BwPoint shift);

/* Guesses where the cell [0, 0] of `earlier` lies on `map`, after an edit that may have resized or
 * moved the level. */
BwPoint bw_earlier_find_shift (const BwMap *earlier, const BwMap *map);
/* Whether `map` is `earlier` with at most some floor taken away. If so, a lower bound of `earlier`
 * holds for `map` too. */
gboolean bw_earlier_is_roomier (const BwMap *earlier, BwPoint shift, const BwMap *map);
