/* The searches that a kind of level offers. */
#pragma once

#include "assist/difficulty.h"
#include "assist/optimize/optimize.h"
#include "assist/optimize/shorten.h"
#include "assist/variants/suggest.h"
#include "assist/variants/what-if.h"

/* Each member is documented at its function for box levels; see the table in hooks.c. */
typedef struct
{
  const BwKind *kind;
  BwAnswer *(*solve) (const BwMap *map, const BwSolveOptions *options);
  BwAnswer *(*shorten) (const BwMap *map, const BwAnswer *known, BwMeasure measure,
                        const BwSolveOptions *limits);
  BwAnswer *(*refine) (const BwMap *map, const BwAnswer *known, BwMeasure measure,
                       const BwSolveOptions *limits, BwBetterFunc better);
  BwAnswer *(*optimize) (const BwLevel *level, const char *lurd, BwMeasure measure,
                         const BwSolveOptions *limits, GError **error);
  BwRating (*rate) (const BwLevel *level, const BwSolveOptions *limits);
  BwRating (*rate_answer) (const BwMap *map, const BwAnswer *answer, const BwSolveOptions *limits);
  GArray *(*what_if) (const BwMap *map, const BwQuery *query, const BwSolveOptions *limits);
  GPtrArray *(*suggest) (const BwMap *map, const BwRequest *request, const BwSolveOptions *limits,
                         BwShortfall *why);
} BwSearchHooks;

/* Returns a static table, or NULL for a kind whose checks already give the verdict. */
const BwSearchHooks *bw_search_hooks (const BwLevel *level);
