/* Variants of a level, each with a replayed solution. None strands a box or a slot. */
#pragma once

#include "assist/variants/variant.h"

/* Whether the map has no man, box or slot at all. */
gboolean bw_map_is_bare (const BwMap *map);
/* Tells without a search whether the suggestion is pointless for this map, and why. `verdict` is
 * the map's, as far as it is known. */
BwShortfall bw_suggest_check (const BwMap *map, BwVerdict verdict, BwSuggestion suggestion);
/* Blocks while it searches, and returns a new array of distinct BwVariant, best first. If the array
 * is empty, `*why` gets the reason; `why` may be NULL.
 *
 * The seconds, work and memory of `limits` are for the whole call. Its threads and cancel flag are
 * used too, and so are its earlier solutions and lower bound, which are those of `map`. With no
 * limit on seconds or work, a search for harder levels ends only when no edit is left to try. */
GPtrArray *bw_suggest (const BwMap *map, const BwRequest *request, const BwSolveOptions *limits,
                       BwShortfall *why);
