/* An order in which to fill the targets, with the parking on the way. */
#pragma once

#include "solver/state/puzzle.h"

/* Boxes come onto the cells of `adds`, in any order, while those of `keeps` stay where they are. */
typedef struct
{
  BwBits *needs; /* the boxes as the phase before left them */
  BwBits *keeps, *adds;
  int progress; /* before the first of `adds` */
} BwPhase;

typedef struct
{
  BwBitGrid grid;
  int n_boxes;
  int length;     /* the progress at its end */
  GArray *phases; /* of BwPhase */
  BwBits *cells;  /* of all phases */
  guint16
      *deadline; /* for each cell: how many boxes are in when one from here can last join them */
  int *tally;
} BwPlan;

typedef struct
{
  int phase, progress;
} BwPlanProgress;

BwPlan *bw_plan_new (const BwPuzzle *puzzle);
void bw_plan_free (BwPlan *plan);
/* `sources` are the cells from which a box can get to `adds`; NULL for a box that was parked. */
void bw_plan_append (BwPlan *plan, const BwBits *keeps, const BwBits *adds, const BwBits *sources);

BwPlanProgress bw_plan_locate (const BwPlan *plan, const BwBits *boxes);
/* Sets `loose` to the boxes that the plan has not placed yet. */
void bw_plan_find_loose (const BwPlan *plan, int phase, const BwBits *boxes, BwBits *loose);
/* How many of them would be cut off if the plan went on with the boxes where they are. */
int bw_plan_count_late (BwPlan *plan, const BwBits *loose);
