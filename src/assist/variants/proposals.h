/* The single edits of a large level that are worth a search. */
#pragma once

#include "assist/trial.h"

enum
{
  BW_MOST_PROPOSALS = 400
};

/* The likeliest come first. Once it is made, any thread may read it. */
typedef struct BwProposals BwProposals;

/* Edits that are likely to need more pushes and to stay solvable. `line` solves `map`. */
BwProposals *bw_propose_harder (const BwMap *map, const char *lurd);
/* Walls where `shortcut` goes and `intended` need not. Both solve `map`. */
BwProposals *bw_propose_seals (const BwMap *map, const char *shortcut, const char *intended);
void bw_proposals_free (BwProposals *self);

/* The edited map, for which `edits` goes up by one or two; NULL past the last. */
BwMap *bw_proposals_dup_map (const BwProposals *self, guint index, guint *edits);
/* Whether it would gain so much that it is worth a longer search. */
gboolean bw_proposals_is_bold (const BwProposals *self, guint index);
/* Whether it comes with a way to solve `map`, its edited map. `*game` is then that, if it works. */
gboolean bw_proposals_play (const BwProposals *self, guint index, const BwMap *map, BwGame **game);
