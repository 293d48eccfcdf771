/* The search for the fewest ends soon on small levels and never on large ones. So it gets a short
 * turn first, and a long one only when shortening has stopped paying. */
#include "assist/optimize/optimize.h"

#include <glib/gi18n.h>

#include "assist/answers.h"
#include "assist/optimize/shorten.h"
#include "assist/shared-budget.h"
#include "core/error.h"
#include "core/kinds/box-play.h"

enum
{
  FIRST_SHORTENING_WORK = 2000000,
  FIRST_PROVING_WORK = 6000000,
  /* Of the time limit: a longer one is more patient with a round that gains nothing. */
  ROUND_WORK_PER_SECOND = 15000000
};

/* Parts of the time that is left. */
static const double first_turn = 0.1, long_turn = 0.9;

typedef struct
{
  const BwMap *map;
  BwMeasure measure;
  BwSharedBudget budget;
  BwBetterFunc better;
  BwAnswer *best;
  gboolean is_settled;
} Task;

static void
tell (const Task *task)
{
  if (task->better)
    task->better (task->best, task->is_settled, task->budget.limits.data);
}

static gboolean
has_time (Task *task)
{
  return bw_shared_budget_used (&task->budget) < 1;
}

static BwSolveOptions
share (Task *task, double part, guint64 work)
{
  BwSolveOptions options = bw_shared_budget_share (&task->budget, part);

  options.memory = task->budget.limits.memory;
  options.work = work;
  return options;
}

/* Returns whether that gained anything. */
static gboolean
shorten (Task *task, guint64 work)
{
  BwSolveOptions options = share (task, 1, work);
  g_autoptr (BwAnswer) old = task->best;

  task->best = bw_shorten (task->map, old, task->measure, &options);
  tell (task);
  return bw_answer_is_shorter (task->best, old, task->measure);
}

/* In rounds, so that each round's gain is told. One that ends early has run out of ideas. */
static void
settle (Task *task)
{
  guint64 work = (guint64) (ROUND_WORK_PER_SECOND * MAX (task->budget.limits.seconds, 3));

  while (!task->is_settled)
    task->is_settled = !has_time (task) || !shorten (task, work) || task->best->work < work;
  tell (task);
}

static void
raise_bound (guint at_least, gpointer data)
{
  Task *task = data;

  if (at_least <= task->best->at_least)
    return;
  task->best->at_least = at_least;
  task->best->optimal |= task->measure == BW_BY_PUSHES && at_least == task->best->pushes;
  tell (task);
}

static void
prove (Task *task, double part, guint64 work)
{
  if (task->best->optimal || !has_time (task))
    return;

  BwSolveOptions options = share (task, part, work);

  options.threads = task->budget.limits.threads;
  options.aim = task->measure == BW_BY_MOVES ? BW_AIM_FEWEST_MOVES : BW_AIM_FEWEST_PUSHES;
  options.earlier[0] = (BwEarlier){ task->map, task->best->lurd };
  options.at_least = task->best->at_least;
  options.takes_unproven = task->measure == BW_BY_PUSHES;
  options.on_bound = raise_bound;
  options.data = task;

  g_autoptr (BwAnswer) fewest = bw_solve (task->map, &options);

  if (fewest->lurd && bw_answer_is_shorter (fewest, task->best, task->measure))
    {
      bw_answer_set_lurd (task->best, fewest->lurd, fewest->moves, fewest->pushes);
      task->is_settled = FALSE;
    }
  task->best->optimal |= fewest->optimal;
  raise_bound (fewest->at_least, task);
}

BwAnswer *
bw_refine (const BwMap *map, const BwAnswer *known, BwMeasure measure, const BwSolveOptions *limits,
           BwBetterFunc better)
{
  Task task = { map, measure, .better = better, .best = bw_answer_copy (known) };

  bw_shared_budget_init (&task.budget, limits);
  shorten (&task, FIRST_SHORTENING_WORK);
  prove (&task, first_turn, FIRST_PROVING_WORK);
  settle (&task);
  prove (&task, long_turn, 0);
  settle (&task);
  task.best->seconds = (double) (g_get_monotonic_time () - task.budget.start) / G_USEC_PER_SEC;
  return task.best;
}

BwAnswer *
bw_optimize (const BwLevel *level, const char *lurd, BwMeasure measure,
             const BwSolveOptions *limits, GError **error)
{
  g_autoptr (BwGame) game = bw_box_game_new (level, error);

  if (!game)
    return NULL;
  if (lurd[bw_game_play (game, lurd)] != '\0' || !bw_game_is_solved (game)
      || game->field->boxes != game->field->slots)
    {
      g_set_error_literal (error, BW_ERROR, BW_ERROR_REFUSED,
                           _ ("These moves do not solve the level"));
      return NULL;
    }

  g_autoptr (BwAnswer) known = bw_answer_new_solvable (game->lurd->str, game->moves, game->pushes);

  return bw_refine (level->map, known, measure, limits, NULL);
}
