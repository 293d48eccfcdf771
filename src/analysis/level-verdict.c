#include "analysis/level-verdict.h"

#include "assist/answers.h"
#include "assist/earlier.h"
#include "assist/hooks.h"

/* Cells and moves. Replaying no more than this costs about as much as the level's checks. */
enum
{
  MAX_QUICK_AREA = 100 * 100,
  MAX_QUICK_MOVES = 20000
};

/* The window waits for this, so it is as long as a click may take. */
static const double settling_seconds = 0.2;

typedef struct
{
  BwLevel *level;
  BwLimits limits;
  guint at_least;
  BwPast past; /* the solution to start from or, when refining, to beat */
} Order;

static void start (BwLevelVerdict *self, BwLimits limits);

static void
free_order (gpointer data)
{
  Order *order = data;

  bw_level_unref (order->level);
  bw_past_clear (&order->past);
  g_free (order);
}

static void
run_verdict (gpointer data, const BwSolveOptions *grant, BwSearchTask *task)
{
  const Order *order = data;
  const BwMap *map = order->level->map;
  BwSolveOptions options = *grant;

  options.explain = TRUE;
  options.at_least = order->at_least;
  bw_past_offer (&order->past, order->level, &options);

  BwAnswer *answer = bw_search_hooks (order->level)->solve (map, &options);

  /* A solution has not been searched for fewer pushes yet. */
  bw_search_task_post (
      task, bw_finding_from_answer (map, answer, answer->lurd ? (BwLimits){ 0 } : order->limits));
}

typedef struct
{
  const BwMap *map;
  BwSearchTask *task;
  BwLimits spent;
} Refining;

static void
post_better (const BwAnswer *best, gboolean is_settled, gpointer data)
{
  const Refining *refining = data;
  BwFinding *finding =
      bw_finding_from_answer (refining->map, bw_answer_copy (best), refining->spent);

  finding->is_shortened = is_settled;
  bw_search_task_post (refining->task, finding);
}

static void
run_refining (gpointer data, const BwSolveOptions *grant, BwSearchTask *task)
{
  const Order *order = data;
  Refining refining = { order->level->map, task };
  BwSolveOptions options = *grant;

  options.data = &refining;

  g_autoptr (BwAnswer) best =
      bw_search_hooks (order->level)
          ->refine (refining.map, order->past.finding->answer, BW_BY_PUSHES, &options, post_better);

  refining.spent = order->limits;
  post_better (best, TRUE, &refining);
}

static gboolean
has_solution (const BwLevelVerdict *self)
{
  return self->finding && self->finding->answer->lurd;
}

/* Makes the best that is known of the map the verdict. */
static void
look_up (BwLevelVerdict *self)
{
  BwFindings *findings = self->study->findings;
  g_autoptr (BwFinding) old = self->finding;

  self->finding =
      bw_search_hooks (self->level) ? bw_findings_dup_best (findings, self->level) : NULL;
  if (!self->finding)
    return;
  bw_findings_add (findings, self->study->subject.level, self->finding);
  bw_findings_remember (findings, self->level, self->finding);
  if (self->finding->answer->verdict != BW_VERDICT_UNSOLVABLE)
    bw_past_set (&self->last_bounded, self->finding, self->level->origin);
}

/* Takes `finding`, which nobody else has yet. */
static void
learn (BwLevelVerdict *self, BwFinding *finding)
{
  bw_answer_raise_bound (finding->answer, self->inherited);
  bw_findings_add_recent (self->study->findings, finding);
  bw_finding_unref (finding);
  look_up (self);
}

static void
take (gpointer owner, gpointer order, gpointer finding)
{
  learn (owner, finding);
}

static gboolean
is_open (const BwLevelVerdict *self)
{
  return bw_search_hooks (self->level) && !(self->finding && bw_finding_is_final (self->finding));
}

static void
go_on_to_refine (gpointer owner, gpointer order)
{
  if (has_solution (owner) && is_open (owner))
    start (owner, ((const Order *) order)->limits);
}

/* Looks for any solution or, if there is one, for a shorter one and a higher bound. */
static void
start (BwLevelVerdict *self, BwLimits limits)
{
  static const BwSearchClass verdict = { run_verdict, take, go_on_to_refine, free_order,
                                         (GDestroyNotify) bw_finding_unref };
  static const BwSearchClass refining = { run_refining, take, NULL, free_order,
                                          (GDestroyNotify) bw_finding_unref };
  gboolean refines = has_solution (self);
  Order order = { bw_level_ref (self->level), limits,
                  self->finding ? self->finding->answer->at_least : self->inherited };

  if (refines)
    bw_past_set (&order.past, self->finding, self->level->origin);
  else
    bw_findings_recall (self->study->findings, self->level, &order.past);
  bw_search_start (&self->search, refines ? &refining : &verdict, g_memdup2 (&order, sizeof order),
                   refines ? BW_PRIORITY_REFINE : BW_PRIORITY_VERDICT, limits,
                   self->study->subject.is_moving);
}

static BwAnswer *
answer_from_checks (const BwCheckResult *checks)
{
  const BwProblem *error = bw_problems_first_error (checks->problems);

  if (!error)
    return NULL;

  BwAnswer answer = { BW_VERDICT_UNSOLVABLE, .reason = error->code,
                      .message = g_strdup (error->message), .cells = g_array_ref (error->cells) };

  return g_memdup2 (&answer, sizeof answer);
}

/* Most edits leave a solution whole. Saying so at once keeps the verdict from blinking. */
static BwAnswer *
answer_from_solutions (const BwLevelVerdict *self)
{
  const BwLevel *level = self->level;
  const BwSolution *best = bw_level_best_solution (level, BW_BY_PUSHES);
  g_auto (BwPast) past = { 0 };

  bw_findings_recall (self->study->findings, level, &past);

  gboolean is_quick = past.finding && bw_map_area (level->map) <= MAX_QUICK_AREA
                      && past.finding->answer->moves <= MAX_QUICK_MOVES;
  g_auto (BwSolution) last =
      bw_solution_make (BW_ROLE_SOLUTION, NULL, is_quick ? past.finding->answer->lurd : "");

  if (is_quick)
    level->kind->replay (level, &last);
  if (last.solves
      && (!best || last.pushes < best->pushes
          || (last.pushes == best->pushes && last.moves < best->moves)))
    best = &last;
  return best ? bw_answer_new_solvable (best->lurd, best->moves, best->pushes) : NULL;
}

static void
answer_at_once (BwLevelVerdict *self)
{
  BwAnswer *answer = answer_from_checks (self->study->subject.checks);

  if (!answer)
    answer = answer_from_solutions (self);
  if (!answer && self->finding && self->finding->answer->at_least < self->inherited)
    answer = bw_answer_copy (self->finding->answer);
  if (answer)
    learn (self, bw_finding_from_answer (self->level->map, answer, (BwLimits){ 0 }));
}

static guint
inherit_bound (const BwLevelVerdict *self)
{
  const BwFinding *last = self->last_bounded.finding;
  BwPoint shift = bw_point_subtract (self->last_bounded.origin, self->level->origin);

  return last && bw_map_area (self->level->map) <= MAX_QUICK_AREA
                 && bw_earlier_is_roomier (last->map, shift, self->level->map)
             ? last->answer->at_least
             : 0;
}

static gboolean
wants_search (const BwLevelVerdict *self)
{
  return !self->finding || self->finding->spent.seconds < self->study->limits.seconds
         || (has_solution (self) && !self->finding->is_shortened);
}

void
bw_level_verdict_follow (BwLevelVerdict *self)
{
  const BwStudy *study = self->study;
  g_autoptr (BwLevel) old = self->level;
  gboolean is_new_map = !old || !bw_level_same_design (old, study->subject.shown);

  self->level = bw_level_ref (study->subject.shown);
  if (old && old->id != self->level->id)
    bw_past_clear (&self->last_bounded);
  if (is_new_map)
    {
      self->stopped = FALSE;
      self->inherited = inherit_bound (self);
    }
  look_up (self);
  if (is_open (self) && old != self->level)
    answer_at_once (self);
  if (is_open (self) && self->search.task && !is_new_map)
    return;
  if (is_open (self) && study->automatic && !self->stopped && wants_search (self))
    start (self, study->limits);
  else
    bw_search_cancel (&self->search);
}

void
bw_level_verdict_search (BwLevelVerdict *self)
{
  gboolean has_failed = self->finding && self->finding->spent.seconds > 0;

  if (is_open (self) && !self->search.task)
    start (self, has_failed ? bw_limits_raise (self->finding->spent) : self->study->limits);
}

const char *
bw_level_verdict_settle (BwLevelVerdict *self)
{
  if (has_solution (self) && !self->finding->is_shortened)
    {
      const BwMap *map = self->level->map;
      BwSolveOptions limits = { settling_seconds, (self->study->limits.memory + 1) / 2 };
      BwAnswer *answer = bw_search_hooks (self->level)
                             ->shorten (map, self->finding->answer, BW_BY_PUSHES, &limits);
      BwFinding *finding = bw_finding_from_answer (map, answer, (BwLimits){ 0 });

      finding->is_shortened = TRUE;
      learn (self, finding);
    }
  return self->finding ? self->finding->answer->lurd : NULL;
}

void
bw_level_verdict_clear (BwLevelVerdict *self)
{
  bw_search_cancel (&self->search);
  g_clear_pointer (&self->level, bw_level_unref);
  g_clear_pointer (&self->finding, bw_finding_unref);
  bw_past_clear (&self->last_bounded);
}
