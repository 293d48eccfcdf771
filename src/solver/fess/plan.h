/* A packing plan: the order in which to fill the targets. It may include parking, where a box waits
 * on some cell before it goes to its target. planner.h makes plans. A plan is for one thread at a
 * time. */
#pragma once

#include "solver/state/puzzle.h"

/* In one phase, boxes are brought to the cells of `adds` in any order, while the boxes on `keeps`
 * stay where they are. */
typedef struct
{
  BwBits *needs; /* the boxes as the phase before left them */
  BwBits *keeps, *adds;
  int progress; /* how many boxes the earlier phases have placed */
} BwPhase;

typedef struct
{
  BwBitGrid grid;
  int n_boxes;
  int length;     /* the progress when the plan is complete */
  GArray *phases; /* of BwPhase */
  BwBits *cells;  /* the union of all `adds` */
  /* For each cell: how many boxes are in place after the last phase that a box from this cell
   * can still take part in. */
  guint16 *deadline;
  int *tally;
} BwPlan;

typedef struct
{
  int phase, progress;
} BwPlanProgress;

BwPlan *bw_plan_new (const BwPuzzle *puzzle);
void bw_plan_free (BwPlan *plan);
/* Adds a phase, and copies the sets. `sources` are the cells from which a box can get to `adds`, or
 * NULL if the phase moves a parked box. */
void bw_plan_append (BwPlan *plan, const BwBits *keeps, const BwBits *adds, const BwBits *sources);

/* Finds the last phase whose `needs` are met by `boxes`, and the progress that they have made. */
BwPlanProgress bw_plan_locate (const BwPlan *plan, const BwBits *boxes);
/* Sets `loose` to the boxes that the plan has not placed yet. */
void bw_plan_find_loose (const BwPlan *plan, int phase, const BwBits *boxes, BwBits *loose);
/* How many of the `loose` boxes would be cut off from the targets if they stayed where they are
 * while the plan went on. */
int bw_plan_count_late (BwPlan *plan, const BwBits *loose);
