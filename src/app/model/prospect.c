#include "app/model/prospect.h"

#include <glib/gi18n.h>

#include "app/model/editor-timeline.h"
#include "app/model/win-search.h"

enum
{
  MAX_WINS = 64
};

typedef struct
{
  char *line;
  GArray *pushes;
} Win;

static void
win_free (gpointer data)
{
  Win *win = data;

  g_free (win->line);
  g_array_unref (win->pushes);
  g_free (win);
}

static void
add_win (BwProspect *self, const char *line)
{
  Win win = { g_strdup (line), bw_pushes_new (self->level->map, line) };

  /* The oldest are the level's own solutions, which a restart needs. */
  if (self->wins->len == MAX_WINS)
    g_ptr_array_remove_index (self->wins, MAX_WINS / 2);
  g_ptr_array_add (self->wins, g_memdup2 (&win, sizeof win));
}

/* The shortest of the wins that share most pushes with the game, or NULL. */
static const Win *
find_nearest_win (const BwProspect *self, guint *shared)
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
is_past_loss (const BwProspect *self)
{
  return self->lost && bw_pushes_count_shared (self->lost, self->pushes) == self->lost->len;
}

static void
add_loss (BwProspect *self, guint position)
{
  if (is_past_loss (self) && self->lost->len <= position)
    return;
  g_clear_pointer (&self->lost, g_array_unref);
  self->lost = g_array_set_size (g_array_copy (self->pushes), position);
}

static void
forget_position (BwProspect *self)
{
  g_clear_pointer (&self->pushes, g_array_unref);
  self->verdict = BW_VERDICT_UNKNOWN;
  self->spent = (BwLimits){ 0 };
  self->wants_hint = self->stopped = FALSE;
}

static void
forget_level (BwProspect *self)
{
  forget_position (self);
  g_clear_pointer (&self->level, bw_level_unref);
  g_clear_pointer (&self->finding, bw_finding_unref);
  g_clear_pointer (&self->lost, g_array_unref);
  g_ptr_array_set_size (self->wins, 0);
}

static void
follow_level (BwProspect *self)
{
  const BwLevel *level = self->editor->level;

  if (self->level && bw_level_same_design (self->level, level))
    return;
  forget_level (self);
  self->level = bw_level_ref (level);
  for (guint i = 0; i < level->n_solutions; i++)
    if (level->solutions[i].solves)
      add_win (self, level->solutions[i].line);
}

/* Returns whether a box has moved. */
static gboolean
follow_position (BwProspect *self)
{
  const BwPlay *play = self->editor->play;
  g_autofree char *line = play->klass->dup_line (play);
  g_autoptr (GArray) pushes = bw_pushes_new (self->level->map, line);
  gboolean is_new = !self->pushes || self->pushes->len != pushes->len
                    || bw_pushes_count_shared (self->pushes, pushes) != pushes->len;

  if (is_new)
    forget_position (self);
  g_clear_pointer (&self->pushes, g_array_unref);
  self->pushes = g_steal_pointer (&pushes);
  return is_new;
}

static void
follow_finding (BwProspect *self)
{
  const BwFinding *finding = self->editor->live->finding;

  if (!finding || finding == self->finding)
    return;
  g_clear_pointer (&self->finding, bw_finding_unref);
  self->finding = bw_finding_ref (finding);
  if (finding->answer->verdict == BW_VERDICT_SOLVABLE)
    add_win (self, finding->answer->line);
  else if (finding->answer->verdict == BW_VERDICT_UNSOLVABLE)
    add_loss (self, 0);
}

static void
judge (BwProspect *self)
{
  guint shared = 0;
  const Win *win = find_nearest_win (self, &shared);

  if (self->editor->play->warning)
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
tell (gpointer owner)
{
  const BwProspect *self = owner;

  bw_editor_changed (self->editor, BW_CHANGE_VERDICT);
}

static void
learn (BwProspect *self, const BwWinSearch *search)
{
  if (search->solution)
    add_win (self, search->solution);
  if (search->lost != G_MAXUINT)
    add_loss (self, search->lost);
}

static void
on_searched (gpointer owner, gpointer data)
{
  BwProspect *self = owner;
  const BwWinSearch *search = data;

  learn (self, search);
  self->spent = search->limits;
  tell (self);
}

static BwWinSearch *
search_new (const BwProspect *self, BwLimits limits)
{
  const BwPlay *play = self->editor->play;
  g_autofree char *line = play->klass->dup_line (play);
  guint shared = 0;
  const Win *win = find_nearest_win (self, &shared);

  return bw_win_search_new (self->level->map, line, win ? win->line : NULL, limits);
}

static void
start (BwProspect *self, BwLimits limits)
{
  static const BwWorkClass klass = { bw_win_search_run, on_searched, tell, bw_win_search_free };

  bw_work_start (&self->work, &klass, self, search_new (self, limits),
                 self->editor->playback ? BW_REST_MILLISECONDS : 0);
}

/* Until the first push, the position is the level, and its verdict the live one. */
static gboolean
is_at_start (const BwProspect *self)
{
  return self->pushes && self->pushes->len == 0;
}

void
bw_prospect_follow (BwProspect *self, gboolean has_moved)
{
  const BwEditor *editor = self->editor;
  const BwPlay *play = editor->play;

  if (has_moved)
    bw_work_cancel (&self->retreat);
  if (!play || play->reverse || play->won || !editor->level->kind->needs_solver
      || bw_problems_first_error (editor->report->problems))
    {
      bw_prospect_stop (self);
      forget_position (self);
      return;
    }
  follow_level (self);

  gboolean is_new = (has_moved || !self->pushes) && follow_position (self);

  follow_finding (self);
  judge (self);

  gboolean is_open = self->verdict == BW_VERDICT_UNKNOWN && !is_at_start (self);

  if (is_open && self->work && !is_new)
    return;
  if (is_open && editor->live->automatic && !self->stopped && self->spent.seconds == 0)
    start (self, editor->live->limits);
  else
    bw_work_cancel (&self->work);
}

const BwWork *
bw_prospect_work (const BwProspect *self)
{
  if (self->retreat || self->verdict != BW_VERDICT_UNKNOWN)
    return self->retreat;
  return is_at_start (self) ? self->editor->live->work : self->work;
}

gboolean
bw_prospect_has_failed (const BwProspect *self)
{
  return self->verdict == BW_VERDICT_UNKNOWN
         && (is_at_start (self) ? self->finding != NULL : self->spent.seconds > 0);
}

const BwPush *
bw_prospect_hint (const BwProspect *self)
{
  return self->wants_hint && self->verdict == BW_VERDICT_SOLVABLE ? &self->next : NULL;
}

void
bw_prospect_search (BwProspect *self)
{
  if (!self->pushes || self->verdict != BW_VERDICT_UNKNOWN || self->work)
    return;
  if (is_at_start (self))
    bw_live_verdict_search (self->editor->live);
  else
    start (self,
           self->spent.seconds > 0 ? bw_limits_raise (self->spent) : self->editor->live->limits);
}

void
bw_prospect_stop (BwProspect *self)
{
  self->stopped = TRUE;
  bw_work_cancel (&self->work);
  bw_work_cancel (&self->retreat);
}

void
bw_prospect_ask_hint (BwProspect *self)
{
  if (!self->pushes)
    bw_editor_notice (self->editor, _("There is no hint for this game."));
  else if (self->verdict == BW_VERDICT_UNSOLVABLE)
    bw_editor_notice (self->editor, _("No push wins from here."));
  else
    {
      self->wants_hint = TRUE;
      bw_prospect_search (self);
    }
}

static void
on_retreated (gpointer owner, gpointer data)
{
  BwProspect *self = owner;
  guint shared = 0;

  learn (self, data);
  if (find_nearest_win (self, &shared) && shared < self->pushes->len)
    {
      gboolean is_last = is_past_loss (self) && self->lost->len == shared + 1;

      bw_editor_seek (self->editor, bw_pushes_get (self->pushes, shared).move);
      if (!is_last)
        bw_editor_notice (self->editor,
                          _("This is the last position that is known to be winnable."));
      return;
    }
  tell (self);
  if (self->verdict == BW_VERDICT_SOLVABLE)
    bw_editor_notice (self->editor, _("This position can still be won."));
  else if (self->lost && self->lost->len == 0)
    bw_editor_notice (self->editor, _("The level cannot be won from its start."));
  else
    bw_editor_notice (self->editor, _("No winnable position was found in the time."));
}

void
bw_prospect_go_back (BwProspect *self)
{
  static const BwWorkClass klass = { bw_win_search_run, on_retreated, tell, bw_win_search_free };
  guint shared = 0;

  if (!self->pushes)
    bw_editor_notice (self->editor, _("There is no hint for this game."));
  else if (self->verdict == BW_VERDICT_SOLVABLE)
    bw_editor_notice (self->editor, _("This position can still be won."));
  else if (self->lost && self->lost->len == 0)
    bw_editor_notice (self->editor, _("The level cannot be won from its start."));
  else
    {
      BwWinSearch *search = search_new (self, self->editor->live->limits);

      search->first = find_nearest_win (self, &shared) ? shared + 1 : 0;
      if (is_past_loss (self))
        search->last = self->lost->len - 1;
      bw_editor_pause (self->editor);
      bw_work_start (&self->retreat, &klass, self, search, 0);
    }
}

BwProspect *
bw_prospect_new (BwEditor *editor)
{
  BwProspect *self = g_new0 (BwProspect, 1);

  self->editor = editor;
  self->wins = g_ptr_array_new_with_free_func (win_free);
  return self;
}

void
bw_prospect_free (BwProspect *self)
{
  bw_prospect_stop (self);
  forget_level (self);
  g_ptr_array_unref (self->wins);
  g_free (self);
}
