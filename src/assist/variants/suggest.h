/* Variants of a level, each with a replayed solution. None strands a box or a slot. */
#pragma once

#include "assist/variants/variant.h"

/* Whether it has no man, box or slot. Quick, unless that is so. */
gboolean bw_map_is_bare (const BwMap *map);
/* What can be said with no search. `verdict` is the map's, as far as it is known. */
BwShortfall bw_suggest_check (const BwMap *map, BwVerdict verdict, BwSuggestion suggestion);
/* Returns distinct BwVariant, best first. If there is none, `why` says so; it may be NULL. Of
 * `limits` it takes the seconds, the work and the memory for all, the threads, the flag to cancel,
 * and the earlier solutions and the bound of the map. Without seconds or work, a search for harder
 * levels ends only when no edit is left to try. */
GPtrArray *bw_suggest (const BwMap *map, const BwRequest *request, const BwSolveOptions *limits,
                       BwShortfall *why);
