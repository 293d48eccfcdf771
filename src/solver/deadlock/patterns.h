/* The database of deadlock patterns: small sets of boxes that are lost on this board.
 * pattern-search.c fills it while the other searches run. Only that search may add and publish; any
 * thread may match at any time. */
#pragma once

#include "solver/state/puzzle.h"

enum
{
  BW_MOST_PATTERN_BOXES = 5
};

/* The cells of a pattern's boxes, in rising order. */
typedef struct
{
  int count;
  guint16 cells[BW_MOST_PATTERN_BOXES];
} BwPattern;

typedef struct BwPatterns BwPatterns;

BwPatterns *bw_patterns_new (const BwPuzzle *puzzle);
void bw_patterns_free (BwPatterns *self);

/* Notes that the boxes are lost when the man is in `zone`. Copies both. The pattern takes effect
 * with the next bw_patterns_publish(). */
void bw_patterns_add (BwPatterns *self, BwWay way, const BwPattern *pattern, const BwBits *zone);
/* Makes the added patterns visible, and returns the bytes that this took. Each call keeps a copy of
 * all patterns until the end, so call it at most once for each way and number of boxes. */
gsize bw_patterns_publish (BwPatterns *self, BwWay way);

/* Whether the position contains a pattern with a box on `cell`, and so is lost. Pass the cell that
 * a box has just moved to. */
gboolean bw_patterns_match (const BwPatterns *self, BwWay way, const BwBits *boxes, int man,
                            int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPatterns, bw_patterns_free)
