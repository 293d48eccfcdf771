/* The features of a position, and of each that one carried box leads to. */
#pragma once

#include "solver/fess/blocking.h"
#include "solver/fess/frontier.h"
#include "solver/fess/plan.h"
#include "solver/fess/strategy.h"
#include "solver/state/macro-moves.h"
#include "solver/state/position.h"

typedef struct
{
  BwCarried move;
  int steps;
  guint64 rank;
  guint liked_by; /* a bit for each advisor that could pick it */
  int weight;     /* unless one does */
} BwRankedCarry;

typedef struct
{
  const BwPuzzle *puzzle;
  BwBitGrid grid;
  BwWay way;
  BwWorkCounter *counter;
  BwBlocking *blocking;
  BwPosition *position;
  BwCarry *carry;
  BwBits *boxes, *loose, *next_loose;

  /* The caller sets these before the first run, and may change them. The plan is freed here. */
  BwStrategy strategy;
  BwPlan *plan;

  BwPlanProgress standing;
  BwFeatures features;
  guint64 rank;
  int worst_blocker; /* a cell */
  BwRankedCarry *choices;
  gsize n_choices, capacity;
} BwEvaluator;

BwEvaluator *bw_evaluator_new (const BwPuzzle *puzzle, BwWay way, BwWorkCounter *counter);
void bw_evaluator_free (BwEvaluator *self);

/* Fills in the features and the choices of node `id`, which `last` led to. */
void bw_evaluator_run (BwEvaluator *self, BwNodeId id, const BwBits *boxes, BwCarried last);
