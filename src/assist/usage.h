/* Where the puzzle is: what a solution uses. */
#pragma once

#include "boxes/map.h"

typedef struct
{
  GPtrArray *routes; /* for each box that moves, a GArray of BwPoint from its start to its end; in
                        the order in which they come to rest */
  guint *visits;     /* for each cell of the map: how often the man or a box enters it */
  guint most_visits;
} BwUsage;

/* Quick. `line` is legal on `map`. */
BwUsage *bw_usage_new (const BwMap *map, const char *lurd);
void bw_usage_free (BwUsage *usage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwUsage, bw_usage_free)
