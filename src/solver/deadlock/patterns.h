/* Every way for a few boxes to be lost on this board, as far as a search has found them yet.
 * One search adds to it, and any thread may ask. */
#pragma once

#include "solver/state/puzzle.h"

enum
{
  BW_MOST_PATTERN_BOXES = 5
};

/* The boxes on `cells`, in rising order, are lost if the man is in a zone that goes with them. */
typedef struct
{
  int count;
  guint16 cells[BW_MOST_PATTERN_BOXES];
} BwPattern;

typedef struct BwPatterns BwPatterns;

BwPatterns *bw_patterns_new (const BwPuzzle *puzzle);
void bw_patterns_free (BwPatterns *self);

/* It counts from the next bw_patterns_publish() on. */
void bw_patterns_add (BwPatterns *self, BwWay way, const BwPattern *pattern, const BwBits *zone);
/* At most once for each number of boxes. Returns the bytes that it has taken. */
gsize bw_patterns_publish (BwPatterns *self, BwWay way);

/* Whether the box that has just come onto `cell` has completed a pattern. */
gboolean bw_patterns_match (const BwPatterns *self, BwWay way, const BwBits *boxes, int man,
                            int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPatterns, bw_patterns_free)
