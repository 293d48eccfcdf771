/* Finds a plan by going the other way: it takes the boxes off their targets, and lifts each as soon
 * as it can get to where boxes come from. */
#pragma once

#include "solver/budget.h"
#include "solver/fess/plan.h"

typedef struct BwPlanner BwPlanner;

/* As a percentage: each lifted box needs a starting cell of its own, and nothing more. */
enum
{
  BW_LIFT_TO_OWN_START = 1
};

/* For a search that goes `way`. A box is lifted once it can get to `percent` of the starting cells
 * that it could on an empty board. */
BwPlanner *bw_planner_new (const BwPuzzle *puzzle, BwWay way, int percent, BwWorkCounter *counter);
void bw_planner_free (BwPlanner *self);

/* FALSE once the plan is complete, or cannot get better. */
gboolean bw_planner_step (BwPlanner *self);
/* The best so far. What it leaves open is one phase at its start. */
BwPlan *bw_planner_dup_plan (BwPlanner *self);
