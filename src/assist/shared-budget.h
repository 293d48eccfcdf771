/* One set of limits that many calls of the solver share. It counts what they have used, and gives
 * each call a fraction of what is left. Any thread may use it, and it needs no clean-up. The caller
 * frees the answers that are returned here. */
#pragma once

#include "solver/solve.h"

typedef struct
{
  BwSolveOptions limits;
  gint64 start;
  atomic_uint_least64_t work;
} BwSharedBudget;

void bw_shared_budget_init (BwSharedBudget *budget, const BwSolveOptions *limits);
/* The fraction of the time or work that has been used, whichever is greater. It is 1 or more when
 * the budget has run out or was cancelled. */
double bw_shared_budget_used (BwSharedBudget *budget);
/* An estimate of the total work that all threads can do within the limits. */
guint64 bw_shared_budget_capacity (const BwSharedBudget *budget);
/* Limits for one thread: its share of the memory, and `fraction` of the remaining time and work. */
BwSolveOptions bw_shared_budget_share (BwSharedBudget *budget, double fraction);
/* Calls bw_solve() with the options `wanted`, within `fraction` of what is left, and counts the
 * work. */
BwAnswer *bw_shared_budget_solve (BwSharedBudget *budget, const BwMap *map, BwSolveOptions wanted,
                                  double fraction);
/* Spends up to `work` on shortening the solution of `*answer`. Frees `*answer`, and puts a new one
 * in its place. */
void bw_shared_budget_shorten (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer,
                               guint64 work);
/* The same, but part of the work goes to a search for the fewest pushes, which may also raise the
 * lower bound. Two solutions that were refined with equal work can be compared fairly, unless the
 * budget ran out. */
void bw_shared_budget_refine (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer,
                              guint64 work);
/* Solves a level for the first time, within `fraction` of what is left. If a short search proves
 * the fewest pushes or that there is no solution, `*is_small` is set: edits of such a level can be
 * proven too. Otherwise this looks for any solution, with the earlier solutions and the bound of
 * the budget's limits. */
BwAnswer *bw_shared_budget_first_answer (BwSharedBudget *budget, const BwMap *map, double fraction,
                                         gboolean *is_small);
