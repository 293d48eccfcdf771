/* Whether the level on the board can be solved: searched after each edit, until the next. */
#pragma once

#include "app/model/editor.h"
#include "app/model/findings.h"
#include "app/model/work.h"

struct BwLiveVerdict
{
  BwEditor *editor;
  gboolean automatic;
  BwLimits limits;
  BwFindings *findings;

  BwLevel *level;     /* the editor's `shown` */
  BwFinding *finding; /* of that very map, or NULL */
  BwWork *work;       /* for that very map, or NULL */
  gboolean stopped;   /* by the user, until the map changes */

  /* The last solution of this level, of whatever map, and that map's origin. */
  BwFinding *last_solved;
  BwPoint last_origin;
};

/* For the editor itself. It searches by itself only once bw_editor_set_searching() says so. */
BwLiveVerdict *bw_live_verdict_new (BwEditor *editor);
void bw_live_verdict_free (BwLiveVerdict *self);
/* Catches up with the editor and the findings; the caller tells the widgets. */
void bw_live_verdict_follow (BwLiveVerdict *self);

/* Searches now, for longer than the last search of this map, if that left anything open. */
void bw_live_verdict_search (BwLiveVerdict *self);
void bw_live_verdict_stop (BwLiveVerdict *self);
/* The solution of the level on the board, or NULL. */
const char *bw_live_verdict_line (const BwLiveVerdict *self);
