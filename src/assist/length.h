/* The length of a solution as one number that can be compared and added. The chosen measure, pushes
 * or moves, is in the high half. The other is in the low half, and breaks ties. */
#pragma once

#include "core/level.h"
#include "solver/state/transposition-table.h"

typedef guint64 BwLength;

enum
{
  BW_LENGTH_SHIFT = 32
};

static inline BwLength
bw_length_make (BwMeasure measure, BwLength pushes, BwLength walked)
{
  const BwLength high = (BwLength) G_MAXUINT32 + 1;
  BwLength moves = pushes + walked;

  return measure == BW_BY_MOVES ? moves * high + pushes : pushes * high + moves;
}

static inline BwLength
bw_node_length (const BwNode *node)
{
  return (BwLength) node->cost << BW_LENGTH_SHIFT | node->tag;
}

static inline void
bw_node_set_length (BwNode *node, BwLength length)
{
  node->cost = length >> BW_LENGTH_SHIFT;
  node->tag = (guint32) length;
}
