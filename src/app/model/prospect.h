/* Whether the playtest's position can still be won, by which push, and where it was lost. */
#pragma once

#include "app/model/live-verdict.h"
#include "boxes/pushes.h"

struct BwProspect
{
  BwEditor *editor;
  GArray *pushes; /* that led to the position; NULL where the question does not arise */
  BwVerdict verdict;
  guint pushes_left; /* of the shortest win that is known, and its next push */
  BwPush next;
  gboolean wants_hint;
  BwWork *work;    /* for this position */
  BwWork *retreat; /* for the last one that can be won */
  BwLimits spent;  /* in vain on this position */
  gboolean stopped;

  /* What is known of this design. A win vouches for each position on its way. */
  BwLevel *level;
  BwFinding *finding; /* the live verdict's, once its solution is among `wins` */
  GPtrArray *wins;
  GArray *lost; /* the pushes to a lost position, or NULL */
};

/* For the editor itself, as with the live verdict. */
BwProspect *bw_prospect_new (BwEditor *editor);
void bw_prospect_free (BwProspect *self);
void bw_prospect_follow (BwProspect *self, gboolean has_moved);

/* The search that the verdict waits for, or NULL. */
const BwWork *bw_prospect_work (const BwProspect *self);
/* Whether a search has ended with no verdict. */
gboolean bw_prospect_has_failed (const BwProspect *self);
/* The push to show on the board, or NULL. */
const BwPush *bw_prospect_hint (const BwProspect *self);

/* The caller tells the widgets of these. */
void bw_prospect_search (BwProspect *self);
void bw_prospect_stop (BwProspect *self);
/* Shows the next push as soon as it is known, and until a box moves. */
void bw_prospect_ask_hint (BwProspect *self);
/* Seeks to the last position that can be won, unless the player moves before that is known. */
void bw_prospect_go_back (BwProspect *self);
