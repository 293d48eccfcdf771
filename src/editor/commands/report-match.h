/* Finds the levels of a collection that a playtester's report is about. */
#pragma once

#include "core/collection.h"

#define BW_NO_MATCH G_MAXUINT

typedef struct
{
  guint index;       /* in the collection, or BW_NO_MATCH */
  gboolean is_older; /* the level has been edited since it was played */
} BwLevelMatch;

/* Returns a BwLevelMatch for each level of the report. */
GArray *bw_report_match (const BwCollection *report, const BwCollection *collection);
/* How well the report fits: 0 if it has none of the collection's levels, and else the higher, the
 * more of them it has unchanged. */
guint64 bw_report_score (const BwCollection *report, const BwCollection *collection);
/* The level as the page had it, in .sok characters and without margins. */
char *bw_report_dup_board (const BwLevel *level);
