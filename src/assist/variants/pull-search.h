/* Pulls the boxes off their slots, breadth first, to find a start that lies far from solved. */
#pragma once

#include "solver/state/transposition-table.h"

/* Cell y * stride + x is [x, y]. No floor lies on the edge. */
typedef struct
{
  BwBitGrid grid;
  const BwBits *floor, *slots;
} BwFloorPlan;

typedef struct
{
  BwNodeId start; /* BW_NO_NODE if no box can be pulled; its ancestors are its solution */
  guint score;    /* pushes that it is sure to need, and a bonus for each box off its slot */
} BwPullResult;

/* Empties and fills `tree`. Of the positions that are equally many pulls away, it goes on from the
 * `breadth` whose boxes lie farthest out. It ends after about `work` on the tree's meter. */
BwPullResult bw_pull_search (BwFloorPlan room, BwTranspositions *table, guint breadth,
                             guint64 work);
