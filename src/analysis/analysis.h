/* What is known of a document's levels. It is given a subject, and tells of each kind of result by
 * a signal: "verdict", "findings" (of any level), "overlay", "variants", "ratings" and
 * "appraisal", for the part of that which comes after the verdict.
 *
 * Its properties "automatic", "seconds" and "memory" (MiB) are the terms of its searches,
 * and "rank" is the name of the one that variants go by. */
#pragma once

#include <glib-object.h>

#include "analysis/appraisal.h"
#include "analysis/overlay.h"
#include "analysis/position-verdict.h"
#include "analysis/ratings.h"
#include "analysis/solve-all.h"
#include "analysis/variants.h"

#define BW_TYPE_ANALYSIS (bw_analysis_get_type ())
G_DECLARE_FINAL_TYPE (BwAnalysis, bw_analysis, BW, ANALYSIS, GObject)

/* Each kind of result, to read on the main thread. Only the functions further down change them. */
const BwLevelVerdict *bw_analysis_level_verdict (BwAnalysis *self);
const BwPositionVerdict *bw_analysis_position_verdict (BwAnalysis *self);
const BwOverlay *bw_analysis_overlay (BwAnalysis *self);
const BwVariants *bw_analysis_variants (BwAnalysis *self);
const BwRatings *bw_analysis_ratings (BwAnalysis *self);
const BwSolveAll *bw_analysis_batch (BwAnalysis *self);
const BwAppraisal *bw_analysis_appraisal (BwAnalysis *self);
const BwFindings *bw_analysis_findings (BwAnalysis *self);
/* The user's limits, for searches that others start. */
BwLimits bw_analysis_limits (BwAnalysis *self);

/* Before any signal, no result is of an older subject. `has_moved` is about the playtest. */
void bw_analysis_follow (BwAnalysis *self, const BwSubject *subject, gboolean has_moved);

/* Searches now, and longer than the last time. */
void bw_analysis_search (BwAnalysis *self);
/* Ends the searches about the subject. */
void bw_analysis_stop (BwAnalysis *self);
void bw_analysis_set_overlay (BwAnalysis *self, BwOverlayMode mode);
void bw_analysis_forget_variants (BwAnalysis *self);

/* These are described at the functions of the parts. */
char *bw_analysis_dup_solution (BwAnalysis *self);
void bw_analysis_add_win (BwAnalysis *self, const char *lurd);
const char *bw_analysis_ask_hint (BwAnalysis *self);
void bw_analysis_go_back (BwAnalysis *self, BwRetreatFunc func, gpointer data);
const char *bw_analysis_ask_variants (BwAnalysis *self, BwSuggestion suggestion);
void bw_analysis_ask_variants_longer (BwAnalysis *self);
/* A `collection` of NULL stops these two. */
void bw_analysis_rate (BwAnalysis *self, const BwCollection *collection, BwRatedFunc then,
                       gpointer data);
void bw_analysis_solve_all (BwAnalysis *self, const BwCollection *collection);
