/* Finding and ordering the levels of a collection. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_SHOW_ALL,
  BW_SHOW_PROBLEMS,
  BW_SHOW_UNSOLVED
} BwFilter;

typedef enum
{
  BW_SORT_SIZE,
  BW_SORT_BOXES,
  BW_SORT_SOLUTION
} BwSortKey;

/* The indices of the levels that pass `filter` and have `text`, in any case, in title or author. */
GArray *bw_collection_find (const BwCollection *collection, const char *text, BwFilter filter);
/* Smallest first; equal ones keep their order, and levels with no solution come last by that key.
 */
BwCollection *bw_collection_sort (const BwCollection *collection, BwSortKey key);

typedef gint64 (*BwRankFunc) (const BwLevel *level, gpointer data);

/* As bw_collection_sort(), by any number. */
BwCollection *bw_collection_sort_by (const BwCollection *collection, BwRankFunc rank,
                                     gpointer data);
