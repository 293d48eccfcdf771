/* The orders in which one side of the guided bidirectional search expands its positions. Each order
 * is a weighted sum of the same terms, and has its own queue. The queues take turns and all get
 * every new position, so when one order is misled, it profits from the progress of the others. */
#pragma once

#include "solver/fess/plan.h"
#include "solver/state/position.h"

/* What makes a position less promising. The search measures the first three. */
typedef enum
{
  BW_TERM_BOUND,
  BW_TERM_CHANGES,     /* box changes so far */
  BW_TERM_CORRALS,     /* of the position before */
  BW_TERM_OFF_TARGETS, /* boxes that are off the targets */
  BW_TERM_CRAMPED,     /* floor that the man cannot get to, as a logarithm */
  /* The logarithm of the fewest visits to the cell of any of its boxes; low for a novel position.
   */
  BW_TERM_VISITS,
  BW_TERM_UNPACKED,
  BW_TERM_LATE, /* both as in strategy.h */
  BW_N_TERMS
} BwTerm;

enum
{
  BW_N_ORDERS = 5
};

typedef struct
{
  BwPlan *plan;
  /* How often a box has been seen on each cell, at each progress of the plan. */
  guint32 *visits;
} BwRanking;

/* Takes ownership of `plan`. */
void bw_ranking_init (BwRanking *self, const BwPuzzle *puzzle, BwPlan *plan);
void bw_ranking_clear (BwRanking *self);

/* Fills in all but the first three terms, for the position that bw_position_try() made last. */
void bw_ranking_measure (BwRanking *self, BwPosition *position, int terms[BW_N_TERMS]);
/* A lower key is expanded first. */
guint64 bw_ranking_key (int order, const int terms[BW_N_TERMS]);
