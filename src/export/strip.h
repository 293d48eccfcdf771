/* A collection without what others are not to get. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_STRIP_SOLUTIONS = 1 << 0, /* with saved positions, solved flags and testers' games */
  BW_STRIP_NOTES = 1 << 1,     /* and a file's comments */
  BW_STRIP_STALE = 1 << 2,
  BW_STRIP_TESTERS = 1 << 3,        /* their games, names and comments */
  BW_STRIP_NOTED_SOLUTIONS = 1 << 4 /* those that are written in the notes */
} BwStrip;

/* What was taken out, besides what the user sees to be left out by an option. */
typedef struct
{
  guint stale_solutions;
  gboolean testers, noted_solutions;
} BwStripped;

/* `stripped` is added to, and may be NULL. */
BwLevel *bw_level_strip (const BwLevel *level, BwStrip what, BwStripped *stripped);
BwCollection *bw_collection_strip (const BwCollection *collection, BwStrip what,
                                   BwStripped *stripped);
