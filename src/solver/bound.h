/* A lower bound on the pushes that are left: the cheapest way to give each box a target of its own.
 * It follows a search from position to position, and works only on the boxes that differ. */
#pragma once

#include "solver/puzzle.h"

enum
{
  BW_NO_BOUND = G_MAXINT
}; /* there is no such way */

typedef struct BwBound BwBound;

BwBound *bw_bound_new (const BwPuzzle *puzzle, BwWay way);
void bw_bound_free (BwBound *bound);

int bw_bound_set (BwBound *bound, const BwBits *boxes);
/* What it would be with one box moved. */
int bw_bound_try (BwBound *bound, int from, int to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwBound, bw_bound_free)
