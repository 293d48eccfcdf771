/* The variants that the assistant offers for the current level, and the preview of one. */
#pragma once

#include "app/model/editor.h"
#include "app/model/locks.h"
#include "app/model/work.h"
#include "assist/suggest.h"

enum
{
  BW_MAX_PROPOSALS = 6
};

struct BwProposals
{
  BwEditor *editor;
  BwLocks *locks;

  /* The rest is about this level's map, and is empty while `level` is NULL. */
  BwLevel *level;
  BwSuggestion suggestion;
  BwWork *work;
  GPtrArray *variants; /* of BwVariant, best first; or NULL */
  BwLevel *preview;    /* the editor's `shown`, or NULL */
};

/* For the editor itself. */
BwProposals *bw_proposals_new (BwEditor *editor);
void bw_proposals_free (BwProposals *self);
/* These two leave it to the caller to tell the widgets. This one returns whether to. */
gboolean bw_proposals_follow (BwProposals *self);
void bw_proposals_stop (BwProposals *self);

/* Refuses, with a notice, what the verdict says is pointless. Returns whether it searches. */
gboolean bw_proposals_ask (BwProposals *self, BwSuggestion suggestion);
/* NULL past the last. */
const BwVariant *bw_proposals_get (const BwProposals *self, guint index);
gboolean bw_proposals_is_previewed (const BwProposals *self, guint index);
void bw_proposals_preview (BwProposals *self, guint index);
void bw_proposals_preview_next (BwProposals *self);
/* Returns whether there was one. */
gboolean bw_proposals_end_preview (BwProposals *self);
/* Makes the preview the level. */
void bw_proposals_apply (BwProposals *self);

/* Of the selection, or else of the cell under the pointer or the cursor. */
void bw_proposals_toggle_lock (BwProposals *self);
/* Returns whether any cell was locked. */
gboolean bw_proposals_unlock_all (BwProposals *self);

const char *bw_suggestion_label (BwSuggestion suggestion);
/* How the search stands. */
const char *bw_proposals_describe (const BwProposals *self);
/* Its pushes, against the level's where both are proven fewest. */
char *bw_proposals_describe_pushes (const BwProposals *self, const BwVariant *variant);
