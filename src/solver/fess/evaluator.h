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
  BwMacroMove move;
  int steps;
  guint64 rank;
  guint liked_by; /* a bit for each advisor that could pick it */
  int weight;     /* unless one does */
} BwRankedMove;

typedef struct
{
  const BwPuzzle *puzzle;
  BwBitGrid grid;
  BwWay way;
  BwWorkCounter *counter;
  BwBlocking *blocking;
  BwPosition *position;
  BwMacroFinder *finder;
  BwBits *boxes, *loose, *next_loose;

  /* The caller sets these before the first run, and may change them. The plan is freed here. */
  BwStrategy strategy;
  BwPlan *plan;

  BwPlanProgress in_plan;
  BwFeatures features;
  guint64 rank;
  int worst_blocker; /* a cell */
  BwRankedMove *choices;
  gsize n_choices, capacity;
} BwEvaluator;

BwEvaluator *bw_evaluator_new (const BwPuzzle *puzzle, BwWay way, BwWorkCounter *counter);
void bw_evaluator_free (BwEvaluator *self);

/* Fills in the features and the choices of node `id`, which `last` led to. */
void bw_evaluator_run (BwEvaluator *self, BwNodeId id, const BwBits *boxes, BwMacroMove last);
