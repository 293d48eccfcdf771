#include "analysis/position-verdict.h"

#include <glib/gi18n-lib.h>

#include "analysis/win-search.h"
#include "core/kind.h"

enum
{
  MAX_WINS = 64
};

typedef struct
{
  char *lurd;
  GArray *pushes;
} Win;

static void
win_free (gpointer data)
{
  Win *win = data;

  g_free (win->lurd);
  g_array_unref (win->pushes);
  g_free (win);
}

static void
add_win (BwPositionVerdict *self, const char *lurd)
{
  Win win = { g_strdup (lurd), bw_pushes_new (self->level->map, lurd) };

  /* The oldest wins are the level's own solutions, which a restart needs, so one from the middle
   * goes. */
  if (self->wins->len == MAX_WINS)
    g_ptr_array_remove_index (self->wins, MAX_WINS / 2);
  g_ptr_array_add (self->wins, g_memdup2 (&win, sizeof win));
}

void
bw_position_verdict_add_win (BwPositionVerdict *self, const char *lurd)
{
  if (self->pushes)
    add_win (self, lurd);
}

/* The shortest of the wins that share most pushes with the game, or NULL. */
static const Win *
find_nearest_win (const BwPositionVerdict *self, guint *shared)
{
  const Win *best = NULL;

  *shared = 0;
  for (guint i = 0; i < self->wins->len; i++)
    {
      const Win *win = self->wins->pdata[i];
      guint count = bw_pushes_count_shared (win->pushes, self->pushes);

      if (!best || count > *shared || (count == *shared && win->pushes->len < best->pushes->len))
        {
          best = win;
          *shared = count;
        }
    }
  return best;
}

static gboolean
is_past_loss (const BwPositionVerdict *self)
{
  return self->lost && bw_pushes_count_shared (self->lost, self->pushes) == self->lost->len;
}

static void
add_loss (BwPositionVerdict *self, guint position)
{
  if (is_past_loss (self) && self->lost->len <= position)
    return;
  g_clear_pointer (&self->lost, g_array_unref);
  self->lost = g_array_set_size (g_array_copy (self->pushes), position);
}

static void
forget_position (BwPositionVerdict *self)
{
  g_clear_pointer (&self->pushes, g_array_unref);
  self->verdict = BW_VERDICT_UNKNOWN;
  self->spent = (BwLimits){ 0 };
  self->wants_hint = self->stopped = FALSE;
}

void
bw_position_verdict_clear (BwPositionVerdict *self)
{
  bw_position_verdict_stop (self);
  forget_position (self);
  g_clear_pointer (&self->level, bw_level_unref);
  g_clear_pointer (&self->finding, bw_finding_unref);
  g_clear_pointer (&self->lost, g_array_unref);
  g_clear_pointer (&self->wins, g_ptr_array_unref);
}

static void
follow_level (BwPositionVerdict *self)
{
  const BwLevel *level = self->context->subject.level;

  if (self->level && bw_level_same_design (self->level, level))
    return;
  bw_position_verdict_clear (self);
  self->level = bw_level_ref (level);
  self->wins = g_ptr_array_new_with_free_func (win_free);
  for (guint i = 0; i < level->n_solutions; i++)
    if (level->solutions[i].solves)
      add_win (self, level->solutions[i].lurd);
}

/* Returns whether a box has moved. */
static gboolean
follow_position (BwPositionVerdict *self)
{
  const BwPlay *play = self->context->subject.play;
  g_autofree char *lurd = play->klass->dup_lurd (play);
  g_autoptr (GArray) pushes = bw_pushes_new (self->level->map, lurd);
  gboolean is_new = !self->pushes || self->pushes->len != pushes->len
                    || bw_pushes_count_shared (self->pushes, pushes) != pushes->len;

  if (is_new)
    forget_position (self);
  g_clear_pointer (&self->pushes, g_array_unref);
  self->pushes = g_steal_pointer (&pushes);
  return is_new;
}

static void
follow_finding (BwPositionVerdict *self)
{
  const BwFinding *finding = self->start->finding;

  if (!finding || finding == self->finding)
    return;

  g_autoptr (BwFinding) old = self->finding;

  self->finding = bw_finding_ref (finding);
  if (finding->answer->lurd && !(old && g_strcmp0 (old->answer->lurd, finding->answer->lurd) == 0))
    add_win (self, finding->answer->lurd);
  else if (finding->answer->verdict == BW_VERDICT_UNSOLVABLE)
    add_loss (self, 0);
}

static void
judge (BwPositionVerdict *self)
{
  guint shared = 0;
  const Win *win = find_nearest_win (self, &shared);

  if (self->context->subject.play->warning)
    add_loss (self, self->pushes->len);
  if (win && shared == self->pushes->len && shared < win->pushes->len)
    {
      self->verdict = BW_VERDICT_SOLVABLE;
      self->pushes_left = win->pushes->len - shared;
      self->next = bw_pushes_get (win->pushes, shared);
    }
  else if (is_past_loss (self))
    self->verdict = BW_VERDICT_UNSOLVABLE;
}

static void
run (gpointer input, const BwSolveOptions *allotted, BwSearchTask *task)
{
  bw_win_search_run (input, *allotted);
}

/* Why it is pointless to look for an earlier position that can be won; or NULL. */
static const char *
find_objection (const BwPositionVerdict *self)
{
  if (!self->pushes)
    return _ ("There is no hint for this game.");
  if (self->verdict == BW_VERDICT_SOLVABLE)
    return _ ("This position can still be won.");
  return self->lost && self->lost->len == 0 ? _ ("The level cannot be won from its start.") : NULL;
}

static void
finish_going_back (BwPositionVerdict *self, BwGoBackFunc tell)
{
  guint shared = 0;
  gboolean is_found = find_nearest_win (self, &shared) && shared < self->pushes->len;
  gboolean is_last = is_past_loss (self) && self->lost->len == shared + 1;
  const char *objection = find_objection (self);

  if (is_found)
    tell ((int) bw_pushes_get (self->pushes, shared).move,
          is_last ? NULL : _ ("This is the last position that is known to be winnable."),
          self->go_back_data);
  else
    tell (-1, objection ? objection : _ ("No winnable position was found in the time."),
          self->go_back_data);
}

static void
done (gpointer owner, gpointer input)
{
  BwPositionVerdict *self = owner;
  const BwWinSearch *search = input;
  BwGoBackFunc on_gone_back = self->on_gone_back;

  if (search->solution)
    add_win (self, search->solution);
  if (search->lost != G_MAXUINT)
    add_loss (self, search->lost);
  self->spent = self->limits;
  self->on_gone_back = NULL;
  judge (self);
  if (on_gone_back)
    finish_going_back (self, on_gone_back);
}

/* Searches the present position. When going back, it searches all positions between the last one
 * that is known to be winnable and the first that is known to be lost. */
static void
start (BwPositionVerdict *self, BwLimits limits)
{
  static const BwSearchClass klass = { run, NULL, done, (GDestroyNotify) bw_win_search_free };
  const BwSubject *subject = &self->context->subject;
  guint shared = 0;
  const Win *win = find_nearest_win (self, &shared);
  BwWinSearch search = { bw_level_ref (self->level),
                         subject->play->klass->dup_lurd (subject->play),
                         self->pushes->len,
                         self->pushes->len,
                         win ? g_strdup (win->lurd) : NULL,
                         .lost = G_MAXUINT };

  if (self->on_gone_back)
    search.first = win ? shared + 1 : 0;
  if (self->on_gone_back && is_past_loss (self))
    search.last = self->lost->len - 1;
  self->limits = limits;
  bw_search_start (&self->search, &klass, g_memdup2 (&search, sizeof search), BW_PRIORITY_VERDICT,
                   limits, subject->is_moving);
}

static gboolean
is_at_start (const BwPositionVerdict *self)
{
  return self->pushes && self->pushes->len == 0;
}

static void
cancel (BwPositionVerdict *self)
{
  self->on_gone_back = NULL;
  bw_search_cancel (&self->search);
}

void
bw_position_verdict_follow (BwPositionVerdict *self, gboolean has_moved)
{
  const BwSubject *subject = &self->context->subject;
  const BwPlay *play = subject->play;

  if (!play || play->reverse || play->won || !bw_is_box_level (subject->level)
      || bw_problems_first_error (subject->checks->problems))
    {
      cancel (self);
      forget_position (self);
      return;
    }
  follow_level (self);
  if (((has_moved || !self->pushes) && follow_position (self)) || (has_moved && self->on_gone_back))
    cancel (self);
  follow_finding (self);
  judge (self);
  if (self->on_gone_back)
    return;
  if (self->verdict != BW_VERDICT_UNKNOWN || is_at_start (self))
    cancel (self);
  else if (!self->search.task && self->context->automatic && !self->stopped
           && self->spent.seconds == 0)
    start (self, self->context->limits);
}

const BwSearch *
bw_position_verdict_running_search (const BwPositionVerdict *self)
{
  const BwSearch *search =
      is_at_start (self) && self->verdict == BW_VERDICT_UNKNOWN && !self->on_gone_back
          ? &self->start->search
          : &self->search;

  return search->task ? search : NULL;
}

gboolean
bw_position_verdict_has_failed (const BwPositionVerdict *self)
{
  return self->verdict == BW_VERDICT_UNKNOWN
         && (is_at_start (self) ? self->finding != NULL : self->spent.seconds > 0);
}

const BwPlayedPush *
bw_position_verdict_hint (const BwPositionVerdict *self)
{
  return self->wants_hint && self->verdict == BW_VERDICT_SOLVABLE ? &self->next : NULL;
}

void
bw_position_verdict_search (BwPositionVerdict *self)
{
  if (!self->pushes || self->verdict != BW_VERDICT_UNKNOWN || self->search.task)
    return;
  if (is_at_start (self))
    bw_level_verdict_search (self->start);
  else
    start (self, self->spent.seconds > 0 ? bw_limits_raise (self->spent) : self->context->limits);
}

void
bw_position_verdict_stop (BwPositionVerdict *self)
{
  self->stopped = TRUE;
  cancel (self);
}

const char *
bw_position_verdict_ask_hint (BwPositionVerdict *self)
{
  if (!self->pushes)
    return _ ("There is no hint for this game.");
  if (self->verdict == BW_VERDICT_UNSOLVABLE)
    return _ ("No push wins from here.");
  self->wants_hint = TRUE;
  bw_position_verdict_search (self);
  bw_search_notify (&self->search);
  return NULL;
}

void
bw_position_verdict_go_back (BwPositionVerdict *self, BwGoBackFunc func, gpointer data)
{
  if (find_objection (self))
    {
      func (-1, find_objection (self), data);
      return;
    }
  self->on_gone_back = func;
  self->go_back_data = data;
  start (self, self->context->limits);
}
