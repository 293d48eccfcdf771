/* Whether the playtest's position can still be won, by which push, and where it was lost. */
#pragma once

#include "analysis/level-verdict.h"
#include "boxes/pushes.h"

/* Gets the move to go back to, or -1 if none was found; and a sentence for the player, or NULL. */
typedef void (*BwGoBackFunc) (int move, const char *news, gpointer data);

typedef struct
{
  const BwAnalysisContext *context;
  BwSearch search;
  BwLevelVerdict *start; /* until the first push, the position is the level */
  GArray *pushes;        /* that led to the position; NULL if no position is being judged */
  BwVerdict verdict;
  guint pushes_left; /* of the shortest win that is known, and its next push */
  BwPlayedPush next;
  gboolean wants_hint, stopped;
  BwLimits limits, spent;    /* of the search under way, and of the last one that failed */
  BwGoBackFunc on_gone_back; /* while the search is for the way back */
  gpointer go_back_data;

  /* What is known of this design. Every position along a solution can be won. */
  BwLevel *level;
  BwFinding *finding; /* the level's, once its solution is among `wins` */
  GPtrArray *wins;
  GArray *lost; /* the pushes to a lost position, or NULL */
} BwPositionVerdict;

void bw_position_verdict_clear (BwPositionVerdict *self);
/* A solution of the level that is being played, to judge the next positions by. */
void bw_position_verdict_add_win (BwPositionVerdict *self, const char *lurd);
/* Brings it up to date with the playtest, and starts a search if one is due. */
void bw_position_verdict_follow (BwPositionVerdict *self, gboolean has_moved);
/* Searches now, for longer than the last time if that failed. */
void bw_position_verdict_search (BwPositionVerdict *self);
void bw_position_verdict_stop (BwPositionVerdict *self);
/* Asks for the next push to be shown as soon as it is known, until a box moves. Returns NULL, or a
 * sentence on why there is no hint. */
const char *bw_position_verdict_ask_hint (BwPositionVerdict *self);
/* Looks for the last position that can be won, and then calls `func`. If the player moves first,
 * the search ends without a call. */
void bw_position_verdict_go_back (BwPositionVerdict *self, BwGoBackFunc func, gpointer data);

/* The search that the verdict waits for, or NULL. */
const BwSearch *bw_position_verdict_running_search (const BwPositionVerdict *self);
/* Whether a search has ended with no verdict. */
gboolean bw_position_verdict_has_failed (const BwPositionVerdict *self);
/* The push to show on the board, or NULL. */
const BwPlayedPush *bw_position_verdict_hint (const BwPositionVerdict *self);
