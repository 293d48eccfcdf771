/* A collection without what others are not to get. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_STRIP_SOLUTIONS = 1 << 0, /* with saved positions and solved flags */
  BW_STRIP_NOTES = 1 << 1,     /* and a file's comments */
  BW_STRIP_STALE = 1 << 2
} BwStrip;

BwCollection *bw_collection_strip (const BwCollection *collection, BwStrip what);
guint bw_collection_count_stale (const BwCollection *collection);
