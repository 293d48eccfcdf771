/* Whether the shown level can be solved: searched after each edit, until the next. */
#pragma once

#include "analysis/subject.h"

typedef struct
{
  const BwStudy *study;
  BwSearch search;
  BwLevel *level;     /* the subject's `shown` */
  BwFinding *finding; /* of that very map, or NULL */
  gboolean stopped;   /* by the user, until the map changes */

  BwPast last_bounded; /* the last finding of this level that has a bound, of whatever map */
  guint inherited;     /* the bound that follows from that for this map, or 0 */
} BwLevelVerdict;

void bw_level_verdict_clear (BwLevelVerdict *self);
/* Catches up with the subject and the findings. */
void bw_level_verdict_follow (BwLevelVerdict *self);
/* Searches now, for longer than the last search of this map, if that left anything open. */
void bw_level_verdict_search (BwLevelVerdict *self);
/* The solution, or NULL. One that has not been shortened yet is, within a moment. */
const char *bw_level_verdict_settle (BwLevelVerdict *self);
