/* What searches have found, each keyed by the map that it is about. For the main thread. */
#pragma once

#include "analysis/scheduler.h"
#include "core/collection.h"

/* A value: better knowledge of a map is another finding. */
typedef struct
{
  BwMap *map;
  BwAnswer *answer;
  BwLimits spent;        /* of the search that left it open, or unproven; zeros if there was none */
  gboolean is_shortened; /* its solution is fit to watch and to keep */
} BwFinding;

/* Takes `answer`. */
BwFinding *bw_finding_from_answer (const BwMap *map, BwAnswer *answer, BwLimits spent);
BwFinding *bw_finding_ref (const BwFinding *finding);
void bw_finding_unref (BwFinding *finding);
/* Unsolvable, or solved in the fewest pushes and shortened. */
gboolean bw_finding_is_final (const BwFinding *finding);

/* What was found of a map that a level has had. */
typedef struct
{
  BwFinding *finding; /* or NULL */
  BwPoint origin;     /* the level's, with that map */
} BwPast;

void bw_past_set (BwPast *past, const BwFinding *finding, BwPoint origin);
void bw_past_clear (BwPast *past);
/* Lets a search of `level` start from the past's solution, and from the recorded ones. */
void bw_past_offer (const BwPast *past, const BwLevel *level, BwSolveOptions *options);

typedef struct BwFindings BwFindings;

BwFindings *bw_findings_new (void);
void bw_findings_free (BwFindings *self);

/* Findings of one map are merged: the shorter solution and the higher bound stay.
 *
 * This keeps it among the last few, so that undo and the end of a stroke need no search. */
void bw_findings_add_recent (BwFindings *self, const BwFinding *finding);
/* Keeps it as the level's, if it is of the level's map. */
void bw_findings_add (BwFindings *self, const BwLevel *level, const BwFinding *finding);
/* For a finding that takes long: it must not push out that of a map which the level gets meanwhile.
 */
void bw_findings_reserve (BwFindings *self, const BwLevel *level);
void bw_findings_add_reserved (BwFindings *self, const BwLevel *level, const BwFinding *finding);
/* The level's own, if that is of its present map; or NULL. Quick enough for a whole list. */
const BwFinding *bw_findings_get (const BwFindings *self, const BwLevel *level);
/* As bw_findings_get(), with what the recent ones add; a new reference. */
BwFinding *bw_findings_dup_best (const BwFindings *self, const BwLevel *level);
/* Fills in the last solution of the level, of whatever map. */
void bw_findings_recall (const BwFindings *self, const BwLevel *level, BwPast *past);
/* Makes it the last solution of the level, if it has one. It is of the level's map. */
void bw_findings_remember (BwFindings *self, const BwLevel *level, const BwFinding *finding);
/* A warning of those at `indices`, or all for NULL, that are known to be unsolvable; or NULL. */
char *bw_findings_dup_warning (const BwFindings *self, const BwCollection *collection,
                               const GArray *indices);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPast, bw_past_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwFinding, bw_finding_unref)
