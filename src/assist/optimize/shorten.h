/* Makes a solution fit to keep, by changing a part of it at a time. It proves nothing. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

/* `known` has a line that solves the map. Returns a copy of it, with a replayed line that is no
 * longer by `measure`, and no longer by the other if it is as long by that. Its `work` is that of
 * the shortening, which ends at a limit, or once it has long found nothing. Of `limits`, the time,
 * the work, the memory and the cancel flag count. */
BwAnswer *bw_shorten (const BwMap *map, const BwAnswer *known, BwMeasure measure,
                      const BwSolveOptions *limits);
