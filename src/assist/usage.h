/* Which cells a solution uses: the route of each box, and how often each cell is entered. */
#pragma once

#include "boxes/map.h"

typedef struct
{
  GPtrArray *routes; /* for each box that moves, a GArray of BwPoint from its start to its end; in
                        the order in which they come to rest */
  guint *visits;     /* for each cell of the map: how often the man or a box enters it */
  guint most_visits;
} BwUsage;

/* Replays `lurd` on `map`, up to its first illegal move. Keeps neither. */
BwUsage *bw_usage_new (const BwMap *map, const char *lurd);
void bw_usage_free (BwUsage *usage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwUsage, bw_usage_free)
