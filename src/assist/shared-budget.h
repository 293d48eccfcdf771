/* What is left of the limits for many searches in a row. Any thread may use it. */
#pragma once

#include "solver/solve.h"

typedef struct
{
  BwSolveOptions limits;
  gint64 start;
  atomic_uint_least64_t work;
} BwSharedBudget;

void bw_shared_budget_init (BwSharedBudget *budget, const BwSolveOptions *limits);
/* How much of it has gone, where 1 is all; also 1 once it is cancelled. */
double bw_shared_budget_used (BwSharedBudget *budget);
/* Roughly all the work that its threads can do. */
guint64 bw_shared_budget_capacity (const BwSharedBudget *budget);
/* Limits for one of the threads, within `part` of what is left. */
BwSolveOptions bw_shared_budget_share (BwSharedBudget *budget, double fraction);
/* Solves as `wish` says, and within `part` of what is left. */
BwAnswer *bw_shared_budget_solve (BwSharedBudget *budget, const BwMap *map, BwSolveOptions wanted,
                                  double fraction);
/* Spends up to `work` on a shorter solution than `answer` has, and replaces it. */
void bw_shared_budget_shorten (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer,
                               guint64 work);
/* Spends `work` on a shorter solution and a higher bound than `answer` has, and replaces it. Unless
 * the allowance runs out, equal work gives two solutions an equal chance. */
void bw_shared_budget_refine (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer,
                              guint64 work);
/* A first answer, from the earlier solutions and the bound of the limits, within `part` of what is
 * left. A level `is_small` if its fewest pushes are proven at a glance, so that its edits' can be.
 */
BwAnswer *bw_shared_budget_first_answer (BwSharedBudget *budget, const BwMap *map, double fraction,
                                         gboolean *is_small);
