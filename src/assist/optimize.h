/* Makes a solution shorter. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

/* Returns a replayed solution that is no longer by `measure` than `line`, and no longer by the
 * other if it is as long by that; `optimal` is about `measure`. NULL, with an error, unless `line`
 * solves the level. Of `limits`, the time, the memory, the threads and the cancel flag count. */
BwAnswer *bw_optimize (const BwLevel *level, const char *line, BwMeasure measure,
                       const BwSolveOptions *limits, GError **error);
