#include "editor/interactions/playtest.h"

#include <glib/gi18n-lib.h>

#include "boxes/reverse.h"
#include "core/carry-over.h"
#include "editor/commands/level-edits.h"

enum
{
  MAX_BEATS_A_SECOND = 50
};

/* What the game on the board is to the level's attempts. */
typedef enum
{
  KEPT,    /* the current one itself */
  CARRIED, /* the current one, as far as it replays on an edited design */
  ASIDE    /* none of them: a fresh start, or a line that is only being watched */
} Standing;

typedef struct
{
  BwInteraction base;
  BwAttempts *attempts;
  Standing status; /* the playtest owns a game that is not KEPT */

  BwPoint end;         /* of the press that is held */
  gboolean is_dragged; /* it has left its first cell, and so is no click */
  guint clock;

  BwComparison *comparison;    /* or NULL */
  BwBranchId branch;           /* on the timeline; BW_N_BRANCHES once the player has left both */
  guint places[BW_N_BRANCHES]; /* where each was left */
} Playtest;

static Playtest *
playtest_of (BwEditor *editor)
{
  return (Playtest *) bw_editor_interaction (editor);
}

static void
stop_clock (Playtest *self)
{
  g_clear_handle_id (&self->clock, g_source_remove);
  self->base.is_moving = FALSE;
}

/* Takes `play`, unless it is kept. */
static void
set_game (Playtest *self, BwPlay *play, Standing status)
{
  if (self->base.play && self->status != KEPT)
    bw_play_free (self->base.play);
  self->status = status;
  self->base.is_held = FALSE;
  bw_editor_set_play (self->base.editor, play);
}

/* The game becomes the player's own. Until then, undoing an edit brings back all the moves that the
 * edit cut off. */
static void
keep_game (Playtest *self)
{
  bw_attempts_add (self->attempts, self->base.play);
  self->status = KEPT;
}

/* The current attempt, on the level as it is now. */
static BwPlay *
take_up (const BwAttempts *attempts, const BwLevel *level, Standing *status, GError **error)
{
  BwPlay *kept = bw_attempts_current (attempts);

  *status = bw_level_same_design (kept->level, level) ? KEPT : CARRIED;
  if (*status == CARRIED)
    return bw_play_carry_over (kept, level, error);
  bw_play_put_down (kept);
  return kept;
}

/* Fills in the game to start with: the unfinished one, or else a new one. */
static gboolean
find_game (Playtest *self, BwEditor *editor, gboolean reverse)
{
  const BwLevel *level = bw_editor_level (editor);
  g_autoptr (GError) error = NULL;

  self->attempts =
      bw_kept_games_get (bw_editor_games (editor), level, reverse && level->kind->play_reverse);

  const BwPlay *last = bw_attempts_current (self->attempts);
  /* After Edit from Here, its moves are part of the design. */
  gboolean goes_on = last && !last->ending
                     && (last->reverse || bw_level_same_design (last->level, level)
                         || !bw_map_equal (last->map, level->map));

  self->status = ASIDE;
  self->base.play = goes_on ? take_up (self->attempts, level, &self->status, &error)
                            : bw_play_new (level, reverse, &error);
  if (error)
    bw_editor_notice (editor, error->message);
  return error == NULL;
}

/* Puts `line` on the timeline, in a game of its own, so that the player's stays as it is. */
static void
load_lurd (Playtest *self, const char *lurd)
{
  BwPlay *play = bw_play_new (bw_editor_level (self->base.editor), self->base.play->reverse, NULL);

  bw_play_load (play, lurd);
  set_game (self, play, ASIDE);
}

static void
show_action (Playtest *self)
{
  stop_clock (self);
  bw_editor_update (self->base.editor, NULL, TRUE);
}

/* Returns what became of the solution, or NULL. */
static const char *
record_win (BwEditor *editor, const BwPlay *play)
{
  if (play->resumed)
    return NULL;
  if (bw_problems_first_error (bw_editor_checks (editor)->problems))
    return _ ("A draft with errors records no solution.");

  g_auto (BwSolution) solution = bw_play_to_solution (play, BW_ROLE_SOLUTION);

  return bw_editor_record (editor, &solution, _ ("Record Solution"));
}

/* A move that the line does not have cuts it there. */
static void
check_branch (Playtest *self)
{
  const BwPlay *play = self->base.play;

  if (!self->comparison || self->branch == BW_N_BRANCHES)
    return;

  const char *lurd = self->comparison->branches[self->branch].lurd;
  g_auto (BwSolution) played = bw_play_to_solution (play, BW_ROLE_POSITION);

  if (play->length != strlen (lurd) || !g_str_has_prefix (lurd, played.lurd))
    self->branch = BW_N_BRANCHES;
}

/* After an action of the player's own, which began at `position_before`. */
static void
show_move (BwInteraction *self, guint position_before, const char *ending_before)
{
  const BwPlay *play = self->play;

  if (play->position != position_before)
    keep_game ((Playtest *) self);
  check_branch ((Playtest *) self);
  show_action ((Playtest *) self);
  if (!play->ending || play->ending == ending_before)
    return;

  g_autofree char *text =
      g_strjoin (" ", play->ending, play->won ? record_win (self->editor, play) : NULL, NULL);

  bw_editor_notice (self->editor, text);
}

static void
arrow (BwInteraction *self, BwDirection direction)
{
  const char *ending = self->play->ending;
  guint position = self->play->position;

  bw_play_arrow (self->play, direction);
  show_move (self, position, ending);
}

static void
pick (BwInteraction *self, BwPoint at)
{
  const char *ending = self->play->ending;
  guint position = self->play->position;

  bw_play_pick (self->play, at);
  show_move (self, position, ending);
}

static gboolean
cancel (BwInteraction *self)
{
  gboolean was_busy = self->is_held || self->play->carried;

  self->is_held = FALSE;
  if (self->play->carried)
    bw_editor_play_do (self->editor, bw_play_put_down);
  return was_busy;
}

static gboolean
press (BwInteraction *self, BwPoint at, BwBrushMode mode)
{
  if (mode == BW_BRUSH_ERASE)
    cancel (self);
  self->is_held = mode != BW_BRUSH_ERASE;
  self->start = ((Playtest *) self)->end = at;
  ((Playtest *) self)->is_dragged = FALSE;
  return TRUE;
}

static void
drag (BwInteraction *interaction, BwPoint at, gboolean is_passing)
{
  Playtest *self = (Playtest *) interaction;

  self->end = at;
  if (!interaction->is_held || self->is_dragged || bw_point_equal (at, interaction->start))
    return;
  self->is_dragged = TRUE;
  bw_play_grab (interaction->play, interaction->start);
  show_action (self);
}

static void
release (BwInteraction *interaction)
{
  const Playtest *self = (Playtest *) interaction;
  const BwPlay *play = interaction->play;
  gboolean picks =
      interaction->is_held && (!self->is_dragged || !play->klass->grab || play->carried);

  interaction->is_held = FALSE;
  if (picks)
    pick (interaction, self->end);
}

static void
act (BwInteraction *self, BwBrushMode mode)
{
  if ((self->play->klass->has_cursor || self->play->reverse) && mode != BW_BRUSH_ERASE)
    pick (self, self->play->focus);
}

static void
clear (BwInteraction *self)
{
  stop_clock ((Playtest *) self);
  g_clear_pointer (&((Playtest *) self)->comparison, bw_comparison_unref);
  if (((Playtest *) self)->status != KEPT)
    bw_play_free (self->play);
}

static gboolean
follow (BwInteraction *interaction, const BwLevel *level)
{
  Playtest *self = (Playtest *) interaction;
  const BwPlay *play = interaction->play;
  Playtest next = { 0 };

  if (play->level->id == level->id && bw_level_same_design (play->level, level))
    return TRUE;
  if (!find_game (&next, interaction->editor, play->reverse))
    return FALSE;
  stop_clock (self);
  g_clear_pointer (&self->comparison, bw_comparison_unref);
  self->attempts = next.attempts;
  set_game (self, next.base.play, next.status);
  return TRUE;
}

/* A refusal leaves the mode as it is. */
static gboolean
begin (BwEditor *editor, gboolean reverse)
{
  static const BwInteractionClass klass = {
    press, drag, release, arrow, act, cancel, follow, clear
  };
  Playtest playtest = { { &klass } };

  bw_editor_finish (editor);
  if (!find_game (&playtest, editor, reverse))
    return FALSE;
  bw_editor_begin (editor, &playtest.base, sizeof playtest);
  bw_editor_update (editor, NULL, FALSE);
  return TRUE;
}

void
bw_editor_set_playing (BwEditor *self, gboolean playing)
{
  if (playing && !bw_editor_play (self))
    begin (self, FALSE);
  else if (!playing && bw_editor_play (self))
    bw_editor_end (self);
}

gboolean
bw_editor_is_reverse (BwEditor *self)
{
  return bw_editor_play (self) && bw_editor_play (self)->reverse;
}

void
bw_editor_set_reverse (BwEditor *self, gboolean reverse)
{
  if (reverse != bw_editor_is_reverse (self) && !begin (self, reverse) && !reverse)
    bw_editor_end (self);
}

gboolean
bw_editor_play_lurd (BwEditor *self, const char *lurd, guint position)
{
  gboolean reverse = bw_lurd_is_reverse (lurd);

  if ((!bw_editor_play (self) || bw_editor_is_reverse (self) != reverse) && !begin (self, reverse))
    return FALSE;
  g_clear_pointer (&playtest_of (self)->comparison, bw_comparison_unref);
  load_lurd (playtest_of (self), lurd);
  /* A position is opened to be played on from, and a whole line to be watched. */
  if (position > 0)
    keep_game (playtest_of (self));
  bw_editor_seek (self, position);
  return TRUE;
}

void
bw_editor_play_solution (BwEditor *self, guint index)
{
  g_autoptr (BwLevel) level = bw_level_ref (bw_editor_level (self));

  if (index >= level->n_solutions)
    return;

  const BwSolution *solution = &level->solutions[index];
  guint played = solution->moves - MIN (solution->redo, solution->moves);

  if (bw_editor_play_lurd (self, solution->lurd, solution->role == BW_ROLE_POSITION ? played : 0)
      && bw_editor_play (self)->position < bw_editor_play (self)->length)
    bw_editor_notice (self,
                      _ ("Play the moves, or step through them, with the row under the board."));
}

const BwComparison *
bw_editor_comparison (BwEditor *self)
{
  return bw_editor_play (self) ? playtest_of (self)->comparison : NULL;
}

BwBranchId
bw_editor_branch (BwEditor *self)
{
  return bw_editor_comparison (self) ? playtest_of (self)->branch : BW_N_BRANCHES;
}

void
bw_editor_set_branch (BwEditor *self, BwBranchId branch)
{
  if (!bw_editor_comparison (self) || branch >= BW_N_BRANCHES)
    return;

  Playtest *playtest = playtest_of (self);

  if (playtest->branch < BW_N_BRANCHES)
    playtest->places[playtest->branch] = playtest->base.play->position;
  playtest->branch = branch;
  load_lurd (playtest, playtest->comparison->branches[branch].lurd);
  bw_editor_seek (self, playtest->places[branch]);
}

void
bw_editor_go_to_fork (BwEditor *self)
{
  if (!bw_editor_comparison (self))
    return;

  Playtest *playtest = playtest_of (self);
  BwBranchId branch = playtest->branch < BW_N_BRANCHES ? playtest->branch : BW_BRANCH_SHORTCUT;

  for (BwBranchId id = 0; id < BW_N_BRANCHES; id++)
    playtest->places[id] = playtest->comparison->branches[id].fork;
  playtest->branch = BW_N_BRANCHES;
  bw_editor_set_branch (self, branch);
}

void
bw_editor_compare (BwEditor *self)
{
  if (bw_editor_comparison (self))
    {
      bw_editor_set_branch (self, bw_editor_branch (self) == BW_BRANCH_RECORDED
                                      ? BW_BRANCH_SHORTCUT
                                      : BW_BRANCH_RECORDED);
      return;
    }
  bw_editor_finish (self);

  const BwComparison *shortcut = bw_editor_results (self)->appraisal.shortcut;
  g_autoptr (BwComparison) held = shortcut ? bw_comparison_ref (shortcut) : NULL;

  if (!held)
    bw_editor_notice (self, _ ("No shortcut past a recorded solution is known."));
  else if (bw_editor_play_lurd (self, "", 0))
    {
      for (BwBranchId id = 0; id < BW_N_BRANCHES; id++)
        bw_analysis_add_win (bw_editor_analysis (self), held->branches[id].lurd);
      playtest_of (self)->comparison = g_steal_pointer (&held);
      playtest_of (self)->branch = BW_BRANCH_SHORTCUT;
      bw_editor_go_to_fork (self);
    }
}

void
bw_editor_end_comparison (BwEditor *self)
{
  g_clear_pointer (&playtest_of (self)->comparison, bw_comparison_unref);
  bw_editor_update (self, NULL, FALSE);
}

void
bw_editor_play_do (BwEditor *self, void (*action) (BwPlay *play))
{
  action (playtest_of (self)->base.play);
  show_action (playtest_of (self));
}

void
bw_editor_restart (BwEditor *self)
{
  Playtest *playtest = playtest_of (self);
  const BwPlay *play = playtest->base.play;

  /* The moves stay on the timeline, but the next different one replaces them there. */
  if (play->resumed || (play->position > 0 && playtest->status != ASIDE))
    {
      g_autofree char *lurd = play->klass->dup_moves (play, play->resumed ? 0 : play->length);

      if (playtest->status == ASIDE)
        keep_game (playtest);
      load_lurd (playtest, lurd);
      keep_game (playtest);
    }
  bw_editor_seek (self, 0);
}

/* The attempt that Undo or Redo leads to, once the game itself has no move left that way; or -1. */
static int
find_other_attempt (const Playtest *self, gboolean forward)
{
  int index = (int) self->attempts->current;

  if (self->comparison || (forward && self->status == ASIDE))
    return -1;
  index += forward ? 1 : self->status == ASIDE ? 0 : -1;
  return index < (int) self->attempts->plays->len ? index : -1;
}

static gboolean
has_move (const BwPlay *play, gboolean forward)
{
  return forward ? play->position < play->length : play->position > 0;
}

gboolean
bw_editor_can_step_game (BwEditor *self, gboolean forward)
{
  return has_move (bw_editor_play (self), forward)
         || find_other_attempt (playtest_of (self), forward) >= 0;
}

void
bw_editor_step_game (BwEditor *self, gboolean forward)
{
  Playtest *playtest = playtest_of (self);
  int other = find_other_attempt (playtest, forward);
  Standing status = KEPT;

  if (has_move (playtest->base.play, forward) || other < 0)
    {
      bw_editor_play_do (self, forward ? bw_play_redo : bw_play_undo);
      return;
    }
  playtest->attempts->current = (guint) other;

  BwPlay *play = take_up (playtest->attempts, bw_editor_level (self), &status, NULL);

  set_game (playtest, play, status);
  show_action (playtest);
}

void
bw_editor_seek (BwEditor *self, guint position)
{
  bw_play_seek (playtest_of (self)->base.play, position);
  show_action (playtest_of (self));
}

static void start_clock (Playtest *self);

static gboolean
on_beat (gpointer playtest)
{
  Playtest *self = playtest;
  BwPlay *play = self->base.play;
  guint goal = play->position + MAX (bw_editor_speed (self->base.editor) / MAX_BEATS_A_SECOND, 1);

  stop_clock (self);
  bw_play_seek (play, goal);
  /* A stale line stops short of its end. */
  if (play->position == goal && goal < play->length)
    start_clock (self);
  bw_editor_update (self->base.editor, NULL, TRUE);
  return G_SOURCE_REMOVE;
}

static void
start_clock (Playtest *self)
{
  guint beats = CLAMP (bw_editor_speed (self->base.editor), 1, MAX_BEATS_A_SECOND);

  /* Below the priority of drawing, so that slow beats never starve it. */
  self->clock = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / beats, on_beat, self, NULL);
  self->base.is_moving = TRUE;
}

void
bw_editor_set_running (BwEditor *self, gboolean running)
{
  const BwPlay *play = bw_editor_play (self);

  if (running && play->position == play->length)
    bw_editor_seek (self, 0);
  stop_clock (playtest_of (self));
  if (running && play->length > 0)
    start_clock (playtest_of (self));
  bw_editor_update (self, NULL, FALSE);
}

gboolean
bw_editor_is_running (BwEditor *self)
{
  return bw_editor_play (self) && playtest_of (self)->clock;
}

void
bw_editor_save_position (BwEditor *self)
{
  const BwPlay *play = bw_editor_play (self);
  g_auto (BwSolution) position = bw_play_to_solution (play, BW_ROLE_POSITION);

  if (play->resumed)
    bw_editor_notice (self,
                      _ ("Only a game that began at the level’s start has positions to save."));
  else if (play->position == 0)
    bw_editor_notice (self, _ ("Make a move first."));
  else
    bw_editor_notice (self, bw_editor_record (self, &position, _ ("Save Position")));
}

void
bw_editor_edit_from_here (BwEditor *self)
{
  const BwPlay *play = bw_editor_play (self);
  g_auto (BwSolution) way_back = bw_play_to_solution (play, BW_ROLE_SOLUTION);
  g_autoptr (BwMap) map = bw_map_ref (play->map);
  gboolean reverse = play->reverse;

  if (reverse && !*way_back.lurd)
    {
      bw_editor_notice (self, _ ("Pull a box first."));
      return;
    }
  bw_editor_end (self);
  bw_editor_set_map (self, map, reverse ? way_back.lurd : NULL,
                     reverse ? _ ("Use as Start") : _ ("Edit from Here"));
}
