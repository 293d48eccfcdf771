/* The generator's search: it pulls the boxes off their slots to find a start far from solved. It
 * works on a bare floor plan and builds no BwPuzzle, because the generator changes the floor before
 * every search. */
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

/* A beam search, which empties `table` and fills it. At each depth it goes on from the `breadth`
 * positions whose boxes are farthest from the slots. It ends after about `work` on the table's
 * counter. */
BwPullResult bw_pull_search (BwFloorPlan room, BwTranspositions *table, guint breadth,
                             guint64 work);
