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
bw_allowance_init (BwAllowance *allowance, const BwSolveOptions *limits)
{
  *allowance = (BwAllowance){ *limits, g_get_monotonic_time () };
}

double
bw_allowance_used (BwAllowance *allowance)
{
  const BwSolveOptions *limits = &allowance->limits;
  double gone = (double) (g_get_monotonic_time () - allowance->start) / G_USEC_PER_SEC;
  double of_time = limits->seconds > 0 ? gone / limits->seconds : 0;
  double of_work =
      limits->work ? (double) atomic_load (&allowance->work) / (double) limits->work : 0;

  return limits->cancel && atomic_load (limits->cancel) ? 1 : MAX (of_time, of_work);
}

guint64
bw_allowance_capacity (const BwAllowance *allowance)
{
  const BwSolveOptions *limits = &allowance->limits;
  double seconds = limits->seconds > 0 ? limits->seconds : SECONDS_WITHOUT_LIMIT;
  guint threads = CLAMP (limits->threads, 1, g_get_num_processors ());

  return limits->work ? limits->work
                      : (guint64) (MIN (seconds, G_MAXINT16) * threads * WORK_PER_SECOND);
}

BwSolveOptions
bw_allowance_share (BwAllowance *allowance, double part)
{
  const BwSolveOptions *limits = &allowance->limits;
  double left = part * (1 - bw_allowance_used (allowance));

  return (BwSolveOptions){
    .seconds = limits->seconds > 0 ? MAX (left * limits->seconds, least_seconds) : 0,
    .work = limits->work ? (guint64) MAX (left * (double) limits->work, 1) : 0,
    .memory = limits->memory / MAX (limits->threads, 1),
    .cancel = limits->cancel
  };
}

static BwSolveOptions
grant (BwAllowance *allowance, BwSolveOptions wish, double part)
{
  BwSolveOptions share = bw_allowance_share (allowance, part);

  wish.seconds = share.seconds;
  wish.memory = share.memory * MAX (wish.threads, 1);
  wish.cancel = share.cancel;
  if (share.work && (!wish.work || share.work < wish.work))
    wish.work = share.work;
  return wish;
}

BwAnswer *
bw_allowance_solve (BwAllowance *allowance, const BwMap *map, BwSolveOptions wish, double part)
{
  BwSolveOptions options = grant (allowance, wish, part);
  BwAnswer *answer = bw_solve (map, &options);

  atomic_fetch_add (&allowance->work, answer->work + LEAST_WORK);
  return answer;
}

void
bw_allowance_shorten (BwAllowance *allowance, const BwMap *map, BwAnswer **answer, guint64 work)
{
  BwSolveOptions options = grant (allowance, (BwSolveOptions){ .work = work + 1 }, 1);
  g_autoptr (BwAnswer) old = *answer;

  *answer = bw_shorten (map, old, BW_BY_PUSHES, &options);
  atomic_fetch_add (&allowance->work, (*answer)->work + LEAST_WORK);
}

void
bw_allowance_polish (BwAllowance *allowance, const BwMap *map, BwAnswer **answer, guint64 work)
{
  bw_allowance_shorten (allowance, map, answer, work * 2 / 3);
  if ((*answer)->optimal)
    return;

  BwSolveOptions wish = { .work = work - MIN ((*answer)->work, work) + 1,
                          .aim = BW_AIM_FEWEST_PUSHES,
                          .earlier = { { map, (*answer)->line } },
                          .takes_unproven = TRUE,
                          .at_least = (*answer)->at_least };
  g_autoptr (BwAnswer) fewest = bw_allowance_solve (allowance, map, wish, 1);

  if (fewest->line && fewest->pushes < (*answer)->pushes)
    {
      bw_answer_set_line (*answer, fewest->line, fewest->moves, fewest->pushes);
      bw_allowance_shorten (allowance, map, answer, work / 4);
    }
  bw_answer_raise_bound (*answer, fewest->at_least);
}

BwAnswer *
bw_allowance_know (BwAllowance *allowance, const BwMap *map, double part, gboolean *is_small)
{
  g_autoptr (BwField) field = bw_field_new (map);
  BwSolveOptions wish = { .work = field->boxes <= FEW_BOXES ? LONG_GLANCE : GLANCE,
                          .aim = BW_AIM_FEWEST_PUSHES };
  g_autoptr (BwAnswer) glance = bw_allowance_solve (allowance, map, wish, part);

  *is_small = glance->verdict != BW_VERDICT_UNKNOWN;
  if (*is_small)
    return g_steal_pointer (&glance);
  wish = (BwSolveOptions){ .threads = allowance->limits.threads,
                           .at_least = MAX (allowance->limits.at_least, glance->at_least) };
  memcpy (wish.earlier, allowance->limits.earlier, sizeof wish.earlier);
  return bw_allowance_solve (allowance, map, wish, part);
}
