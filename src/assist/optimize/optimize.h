/* Makes a solution shorter, and proves how short one can be. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

/* Hears of a shorter solution or a higher bound, on any thread but on one at a time. A solution
 * that `is_settled` has been shortened for as long as that paid. */
typedef void (*BwBetterFunc) (const BwAnswer *best, gboolean is_settled, gpointer data);

/* `known` has a line that solves the map. Returns the best that is known in the end: a replayed
 * solution that is no longer by `measure`, and no longer by the other if it is as long by that.
 * `optimal` is about `measure`. Of `limits`, the time, the memory, the threads, the cancel flag and
 * the data for `better`, which may be NULL, count. */
BwAnswer *bw_refine (const BwMap *map, const BwAnswer *known, BwMeasure measure,
                     const BwSolveOptions *limits, BwBetterFunc better);
/* The same from any moves. NULL, with an error, unless they solve the level. */
BwAnswer *bw_optimize (const BwLevel *level, const char *lurd, BwMeasure measure,
                       const BwSolveOptions *limits, GError **error);
