/* Sorting the levels of a collection. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_SORT_SIZE,    /* width times height */
  BW_SORT_BOXES,   /* the number of boxes, or of items */
  BW_SORT_SOLUTION /* the moves of the best solution; unsolved levels come last */
} BwSortKey;

/* Returns a new reference to a collection with the levels in ascending order of `key`. Equal levels
 * keep their order. If no level has to move, the result is `collection` itself. */
BwCollection *bw_collection_sort (const BwCollection *collection, BwSortKey key);

/* Returns the number to sort a level by. It is called once for each level. */
typedef gint64 (*BwRankFunc) (const BwLevel *level, gpointer data);

/* As bw_collection_sort(), by the numbers that `rank` returns. */
BwCollection *bw_collection_sort_by (const BwCollection *collection, BwRankFunc rank,
                                     gpointer data);
