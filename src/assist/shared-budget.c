#include "assist/shared-budget.h"

#include "assist/answers.h"
#include "assist/optimize/shorten.h"
#include "boxes/field.h"

enum
{
  LEAST_WORK = 2000, /* of a search that ends before it has counted any */
  GLANCE = 400000,
  /* With few boxes, a level that takes this much has edits that mostly take less. */
  LONG_GLANCE = 2000000,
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
bw_shared_budget_share (BwSharedBudget *budget, double part)
{
  const BwSolveOptions *limits = &budget->limits;
  double left = part * (1 - bw_shared_budget_used (budget));

  return (BwSolveOptions){
    .seconds = limits->seconds > 0 ? MAX (left * limits->seconds, least_seconds) : 0,
    .work = limits->work ? (guint64) MAX (left * (double) limits->work, 1) : 0,
    .memory = limits->memory / MAX (limits->threads, 1),
    .cancel = limits->cancel
  };
}

static BwSolveOptions
grant (BwSharedBudget *budget, BwSolveOptions wish, double part)
{
  BwSolveOptions share = bw_shared_budget_share (budget, part);

  wish.seconds = share.seconds;
  wish.memory = share.memory * MAX (wish.threads, 1);
  wish.cancel = share.cancel;
  if (share.work && (!wish.work || share.work < wish.work))
    wish.work = share.work;
  return wish;
}

BwAnswer *
bw_shared_budget_solve (BwSharedBudget *budget, const BwMap *map, BwSolveOptions wish, double part)
{
  BwSolveOptions options = grant (budget, wish, part);
  BwAnswer *answer = bw_solve (map, &options);

  atomic_fetch_add (&budget->work, answer->work + LEAST_WORK);
  return answer;
}

void
bw_shared_budget_shorten (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer, guint64 work)
{
  BwSolveOptions options = grant (budget, (BwSolveOptions){ .work = work + 1 }, 1);
  g_autoptr (BwAnswer) old = *answer;

  *answer = bw_shorten (map, old, BW_BY_PUSHES, &options);
  atomic_fetch_add (&budget->work, (*answer)->work + LEAST_WORK);
}

void
bw_shared_budget_polish (BwSharedBudget *budget, const BwMap *map, BwAnswer **answer, guint64 work)
{
  bw_shared_budget_shorten (budget, map, answer, work * 2 / 3);
  if ((*answer)->optimal)
    return;

  BwSolveOptions wish = { .work = work - MIN ((*answer)->work, work) + 1,
                          .aim = BW_AIM_FEWEST_PUSHES,
                          .earlier = { { map, (*answer)->lurd } },
                          .takes_unproven = TRUE,
                          .at_least = (*answer)->at_least };
  g_autoptr (BwAnswer) fewest = bw_shared_budget_solve (budget, map, wish, 1);

  if (fewest->lurd && fewest->pushes < (*answer)->pushes)
    {
      bw_answer_set_lurd (*answer, fewest->lurd, fewest->moves, fewest->pushes);
      bw_shared_budget_shorten (budget, map, answer, work / 4);
    }
  bw_answer_raise_bound (*answer, fewest->at_least);
}

BwAnswer *
bw_shared_budget_know (BwSharedBudget *budget, const BwMap *map, double part, gboolean *is_small)
{
  g_autoptr (BwField) field = bw_field_new (map);
  BwSolveOptions wish = { .work = field->boxes <= FEW_BOXES ? LONG_GLANCE : GLANCE,
                          .aim = BW_AIM_FEWEST_PUSHES };
  g_autoptr (BwAnswer) glance = bw_shared_budget_solve (budget, map, wish, part);

  *is_small = glance->verdict != BW_VERDICT_UNKNOWN;
  if (*is_small)
    return g_steal_pointer (&glance);
  wish = (BwSolveOptions){ .threads = budget->limits.threads,
                           .at_least = MAX (budget->limits.at_least, glance->at_least) };
  memcpy (wish.earlier, budget->limits.earlier, sizeof wish.earlier);
  return bw_shared_budget_solve (budget, map, wish, part);
}
