/* A lower bound on the pushes that are left: the cheapest way to give each box a target of its own.
 * It follows a search from position to position, and works only on the boxes that differ. */
#pragma once

#include "solver/state/puzzle.h"

enum
{
  BW_INFINITE_BOUND = G_MAXINT
}; /* there is no such way */

typedef struct BwLowerBound BwLowerBound;

BwLowerBound *bw_lower_bound_new (const BwPuzzle *puzzle, BwWay way);
void bw_lower_bound_free (BwLowerBound *bound);

int bw_lower_bound_set (BwLowerBound *bound, const BwBits *boxes, int man);
/* What it would be after one box has been moved, and has left the man on `man`. */
int bw_lower_bound_try (BwLowerBound *bound, int from, int to, int man);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwLowerBound, bw_lower_bound_free)
