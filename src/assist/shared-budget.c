#include "assist/shared-budget.h"

#include "assist/answers.h"
#include "assist/optimize/shorten.h"
#include "boxes/field.h"

enum
{
  /* Added for each search, since a very short one ends before it has counted any work. */
  LEAST_WORK = 2000,
  QUICK_PROOF_WORK = 400000,
  /* The short search gets more work on a level of few boxes, because the edits of such a level
   * mostly take less than the level itself. */
  QUICK_PROOF_WORK_FEW_BOXES = 2000000,
  FEW_BOXES = 7,
  WORK_PER_SECOND = 80000000,
  SECONDS_WITHOUT_LIMIT = 10
};

static const double least_seconds = 1e-6;

void
bw_shared_budget_init (BwSharedBudget *budget, const BwSolveOptions *limits)
{
  *budget = (BwSharedBudget){ *limits, g_get_monotonic_time () };
}

double
bw_shared_budget_used (BwSharedBudget *budget)
{
  const BwSolveOptions *limits = &budget->limits;
  double gone = (double) (g_get_monotonic_time () - budget->start) / G_USEC_PER_SEC;
  double of_time = limits->seconds > 0 ? gone / limits->seconds : 0;
  double of_work = limits->work ? (double) atomic_load (&budget->work) / (double) limits->work : 0;

  return limits->cancel && atomic_load (limits->cancel) ? 1 : MAX (of_time, of_work);
}

guint64
bw_shared_budget_capacity (const BwSharedBudget *budget)
{
  const BwSolveOptions *limits = &budget->limits;
  double seconds = limits->seconds > 0 ? limits->seconds : SECONDS_WITHOUT_LIMIT;
  guint threads = CLAMP (limits->threads, 1, g_get_num_processors ());

  return limits->work ? limits->work
                      : (guint64) (MIN (seconds, G_MAXINT16) * threads * WORK_PER_SECOND);
}

BwSolveOptions
bw_shared_budget_share (BwSharedBudget *budget, double fraction)
{
  const BwSolveOptions *limits = &budget->limits;
  double left = fraction * (1 - bw_shared_budget_used (budget));

  return (BwSolveOptions){
    .seconds = limits->seconds > 0 ? MAX (left * limits->seconds, least_seconds) : 0,
    .work = limits->work ? (guint64) MAX (left * (double) limits->work, 1) : 0,
    .memory = limits->memory / MAX (limits->threads, 1),
    .cancel = limits->cancel
  };
}

static BwSolveOptions
apply_share (BwSharedBudget *budget, BwSolveOptions wanted, double fraction)
{
  BwSolveOptions share = bw_shared_budget_share (budget, fraction);

  wanted.seconds = share.seconds;
  wanted.memory = share.memory * MAX (wanted.threads, 1);
  wanted.cancel = share.cancel;
  if (share.work && (!wanted.work || share.work < wanted.work))
    wanted.work = share.work;
  return wanted;
}

BwAnswer *
bw_shared_budget_solve (BwSharedBudget *budget, const BwMap *map, BwSolveOptions wanted,
                        double fraction)
{
  BwSolveOptions options = apply_share (budget, wanted, fraction);
  BwAnswer *answer = bw_solve (map, &options);

  atomic_fetch_add (&budget->work, answer->work + LEAST_WORK);
  return answer;
}

void
bw_shared_budget_shorten (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer, guint64 work)
{
  BwSolveOptions options = apply_share (budget, (BwSolveOptions){ .work = work + 1 }, 1);
  g_autoptr (BwAnswer) old = *answer;

  *answer = bw_shorten (map, old, BW_BY_PUSHES, &options);
  atomic_fetch_add (&budget->work, (*answer)->work + LEAST_WORK);
}

void
bw_shared_budget_refine (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer, guint64 work)
{
  bw_shared_budget_shorten (budget, map, answer, work * 2 / 3);
  if ((*answer)->optimal)
    return;

  BwSolveOptions wanted = { .work = work - MIN ((*answer)->work, work) + 1,
                            .aim = BW_AIM_FEWEST_PUSHES,
                            .earlier = { { map, (*answer)->lurd } },
                            .takes_unproven = TRUE,
                            .at_least = (*answer)->at_least };
  g_autoptr (BwAnswer) fewest = bw_shared_budget_solve (budget, map, wanted, 1);

  if (fewest->lurd && fewest->pushes < (*answer)->pushes)
    {
      bw_answer_set_lurd (*answer, fewest->lurd, fewest->moves, fewest->pushes);
      bw_shared_budget_shorten (budget, map, answer, work / 4);
    }
  bw_answer_raise_bound (*answer, fewest->at_least);
}

BwAnswer *
bw_shared_budget_first_answer (BwSharedBudget *budget, const BwMap *map, double fraction,
                               gboolean *is_small)
{
  g_autoptr (BwField) field = bw_field_new (map);
  BwSolveOptions wanted = { .work = field->boxes <= FEW_BOXES ? QUICK_PROOF_WORK_FEW_BOXES
                                                              : QUICK_PROOF_WORK,
                            .aim = BW_AIM_FEWEST_PUSHES };
  g_autoptr (BwAnswer) quick = bw_shared_budget_solve (budget, map, wanted, fraction);

  *is_small = quick->verdict != BW_VERDICT_UNKNOWN;
  if (*is_small)
    return g_steal_pointer (&quick);
  wanted = (BwSolveOptions){ .threads = budget->limits.threads,
                             .at_least = MAX (budget->limits.at_least, quick->at_least) };
  memcpy (wanted.earlier, budget->limits.earlier, sizeof wanted.earlier);
  return bw_shared_budget_solve (budget, map, wanted, fraction);
}
