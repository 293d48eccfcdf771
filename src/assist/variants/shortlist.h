/* The best distinct variants so far, and the searches that offer them. */
#pragma once

#include "assist/shared-budget.h"
#include "assist/trial.h"
#include "assist/variants/variant.h"

enum
{
  BW_MOST_HARDER_EDITS = 4,
  BW_MOST_REPAIR_EDITS = 6
};

typedef struct
{
  const BwMap *map;
  const BwRequest *request;
  BwRank rank;
  BwSharedBudget budget;
  /* The work at polishing that the level and each variant get, unless they are proven sooner. With
   * less, a clumsy solution would pass for a harder level. */
  guint64 effort;
  BwAnswer *before; /* of the level as it is */
  gboolean is_small;
  BwRating rating;     /* of that */
  GPtrArray *variants; /* best first */
} BwShortlist;

/* The caller sets `before`, and takes it and `variants` in the end. */
void bw_shortlist_init (BwShortlist *list, const BwMap *map, const BwRequest *request,
                        const BwSolveOptions *limits);
/* Polishes and rates `before`. */
void bw_shortlist_measure_before (BwShortlist *list);

/* A quick estimate of the score of a solved variant. Any thread may ask. */
double bw_shortlist_score (const BwShortlist *list, const BwMap *map, const BwAnswer *answer);
gboolean bw_shortlist_keeps_locks (const BwShortlist *list, const BwMap *map);

/* These are for one thread at a time. Whether a variant with that score would be kept. */
gboolean bw_shortlist_wants (const BwShortlist *list, const BwMap *map, double score, guint edits);
/* Keeps it, unless it gains nothing, a better one is nearly the same, or enough are better. It may
 * shorten the solution first, so ask whether it is wanted. */
void bw_shortlist_offer (BwShortlist *list, const BwMap *map, const BwAnswer *found, guint edits);

/* Each returns why it would have found nothing. */
BwShortfall bw_suggest_by_edits (BwShortlist *list);
BwShortfall bw_suggest_by_beam_search (BwShortlist *list);
BwShortfall bw_suggest_farthest (BwShortlist *list);
BwShortfall bw_suggest_tighter (BwShortlist *list);

static inline BwShortfall
bw_shortlist_failure (BwShortlist *list)
{
  return bw_shared_budget_used (&list->budget) < 1 ? BW_SHORTFALL_EXHAUSTED : BW_SHORTFALL_LIMIT;
}
