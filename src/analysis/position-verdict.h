/* Whether the playtest's position can still be won, by which push, and where it was lost. */
#pragma once

#include "analysis/level-verdict.h"
#include "boxes/pushes.h"

/* The end of the way back: a move to seek to, or -1; and a sentence for the player, or NULL. */
typedef void (*BwRetreatFunc) (int move, const char *news, gpointer data);

typedef struct
{
  const BwStudy *study;
  BwSearch search;
  BwLevelVerdict *start; /* until the first push, the position is the level */
  GArray *pushes;        /* that led to the position; NULL where the question does not arise */
  BwVerdict verdict;
  guint pushes_left; /* of the shortest win that is known, and its next push */
  BwPlayedPush next;
  gboolean wants_hint, stopped;
  BwLimits limits, spent;   /* of the search under way, and of one that was in vain */
  BwRetreatFunc on_retreat; /* while the search is for the way back */
  gpointer retreat_data;

  /* What is known of this design. A win vouches for each position on its way. */
  BwLevel *level;
  BwFinding *finding; /* the level's, once its solution is among `wins` */
  GPtrArray *wins;
  GArray *lost; /* the pushes to a lost position, or NULL */
} BwPositionVerdict;

void bw_position_verdict_clear (BwPositionVerdict *self);
/* A solution of the level that is being played, to judge the next positions by. */
void bw_position_verdict_add_win (BwPositionVerdict *self, const char *lurd);
void bw_position_verdict_follow (BwPositionVerdict *self, gboolean has_moved);
void bw_position_verdict_search (BwPositionVerdict *self);
void bw_position_verdict_stop (BwPositionVerdict *self);
/* Has the next push shown as soon as it is known, and until a box moves. Returns why not, or NULL.
 */
const char *bw_position_verdict_ask_hint (BwPositionVerdict *self);
/* Looks for the last position that can be won. A move before that is known calls it off. */
void bw_position_verdict_go_back (BwPositionVerdict *self, BwRetreatFunc func, gpointer data);

/* The search that the verdict waits for, or NULL. */
const BwSearch *bw_position_verdict_running_search (const BwPositionVerdict *self);
/* Whether a search has ended with no verdict. */
gboolean bw_position_verdict_has_failed (const BwPositionVerdict *self);
/* The push to show on the board, or NULL. */
const BwPlayedPush *bw_position_verdict_hint (const BwPositionVerdict *self);
