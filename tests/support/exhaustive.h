/* The truth about a small level, by trying every move. It prunes nothing and shares no code with
 * the solver or the game. */
#pragma once

#include "core/level.h"

enum
{
  NO_SOLUTION = -1
};

/* The fewest moves or pushes that leave every box of the play area on a slot, after at least one
 * push. Slots may stay empty. The map has one man, and his area at most 6 boxes and 511 cells. */
int exhaustive_fewest (const BwMap *map, BwMeasure measure);
/* Whether the play area has as many slots as boxes, as the rules ask of a level. */
gboolean exhaustive_counts_match (const BwMap *map);
