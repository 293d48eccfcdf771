/* The variants that the assistant offers for the stored level. */
#pragma once

#include "analysis/subject.h"
#include "assist/variants/suggest.h"

enum
{
  BW_MAX_VARIANTS = 6
};

typedef struct
{
  const BwStudy *study;
  BwSearch search;
  BwRank rank;    /* as chosen */
  BwLevel *level; /* that the rest is about, or NULL */
  BwSuggestion suggestion;
  BwLimits limits;
  BwShortfall shortfall; /* once a search has ended by itself */
  GPtrArray *list;       /* of BwVariant, best first; or NULL */
} BwVariants;

void bw_variants_clear (BwVariants *self);
/* Returns whether the level has changed under them. */
gboolean bw_variants_follow (BwVariants *self);
/* Returns why the search would be pointless, or NULL. */
const char *bw_variants_check (const BwVariants *self, BwSuggestion suggestion);
/* The same, and otherwise begins it. */
const char *bw_variants_ask (BwVariants *self, BwSuggestion suggestion);
/* Whether a search has ended that a longer one might improve on. */
gboolean bw_variants_can_go_longer (const BwVariants *self);
void bw_variants_go_longer (BwVariants *self);
/* Variants that were ranked otherwise are searched anew. */
void bw_variants_set_rank (BwVariants *self, BwRank rank);
/* NULL past the last. */
const BwVariant *bw_variants_get (const BwVariants *self, guint index);

const char *bw_suggestion_label (BwSuggestion suggestion);
/* How the search stands. */
const char *bw_variants_describe (const BwVariants *self);
const char *bw_rank_label (BwRank rank);
/* What it is ranked by, with the gain. */
char *bw_variant_describe_score (const BwVariant *variant);
/* How sure that is, the pushes and the edits, on a line each. */
char *bw_variant_describe_details (const BwVariant *variant, BwSuggestion suggestion);
