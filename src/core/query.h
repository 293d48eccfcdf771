/* Ordering the levels of a collection. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_SORT_SIZE,
  BW_SORT_BOXES,
  BW_SORT_SOLUTION
} BwSortKey;

/* Smallest first; equal ones keep their order, and levels with no solution come last by that key.
 */
BwCollection *bw_collection_sort (const BwCollection *collection, BwSortKey key);

typedef gint64 (*BwRankFunc) (const BwLevel *level, gpointer data);

/* As bw_collection_sort(), by any number. */
BwCollection *bw_collection_sort_by (const BwCollection *collection, BwRankFunc rank,
                                     gpointer data);
