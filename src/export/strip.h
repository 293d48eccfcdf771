/* Makes copies of levels without the things that others should not get, such as solutions, notes
 * and playtesters' games. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_STRIP_SOLUTIONS = 1 << 0, /* also saved positions, solved flags and testers' games */
  BW_STRIP_NOTES = 1 << 1,     /* also a file's `::` comments */
  BW_STRIP_STALE = 1 << 2,
  BW_STRIP_TESTERS = 1 << 3,        /* playtesters' games, names and comments */
  BW_STRIP_NOTED_SOLUTIONS = 1 << 4 /* solutions that are written in the notes */
} BwStrip;

/* What was removed that the user may not expect from the options, and so is told of. */
typedef struct
{
  guint stale_solutions;
  gboolean testers, noted_solutions;
} BwStripped;

/* These return a new reference to a level or collection without `what`. They add their findings to
 * `stripped`, which may be NULL. */
BwLevel *bw_level_strip (const BwLevel *level, BwStrip what, BwStripped *stripped);
BwCollection *bw_collection_strip (const BwCollection *collection, BwStrip what,
                                   BwStripped *stripped);
