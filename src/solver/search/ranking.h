/* The orders in which one side of the guided bidirectional search takes its positions. They take
 * turns: where one is misled another finds the way on, and all go on from there. */
#pragma once

#include "solver/fess/plan.h"
#include "solver/state/position.h"

/* What makes a position less promising. The search measures the first three. */
typedef enum
{
  BW_TERM_BOUND,
  BW_TERM_CHANGES,     /* of the box, so far */
  BW_TERM_CORRALS,     /* of the position before */
  BW_TERM_OFF_TARGETS, /* boxes that are off the targets */
  BW_TERM_CRAMPED,     /* floor that the man cannot get to, in doublings */
  BW_TERM_VISITS,      /* how often its rarest box has stood there at this progress, in doublings */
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
  guint32 *visits; /* for each progress and cell */
} BwRanking;

/* Takes `plan`. */
void bw_ranking_init (BwRanking *self, const BwPuzzle *puzzle, BwPlan *plan);
void bw_ranking_clear (BwRanking *self);

/* Fills in the other terms, for the position that was tried last. */
void bw_ranking_measure (BwRanking *self, BwPosition *position, int terms[BW_N_TERMS]);
/* Less comes first. */
guint64 bw_ranking_key (int order, const int terms[BW_N_TERMS]);
