#include "editor/playtest.h"

#include <glib/gi18n-lib.h>

#include "editor/level-edits.h"

enum
{
  MAX_BEATS_A_SECOND = 50
};

typedef struct
{
  BwInteraction base;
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

static BwPlay *
play_new (BwEditor *editor, gboolean reverse, GError **error)
{
  const BwLevel *level = bw_editor_level (editor);

  return (reverse && level->kind->play_reverse ? level->kind->play_reverse
                                               : level->kind->play) (level, error);
}

static void
stop_clock (Playtest *self)
{
  g_clear_handle_id (&self->clock, g_source_remove);
  self->base.is_moving = FALSE;
}

static void
offer_game (const Playtest *self)
{
  const BwPlay *play = self->base.play;
  g_autoptr (BwLevel) level = play->level->kind->check_game ? bw_level_copy (play->level) : NULL;
  gboolean is_under_way = !play->won && (play->resumed || play->position > 0);

  if (level && bw_level_set_game (level, is_under_way ? play->map : NULL, play->score, NULL))
    bw_editor_offer_game (self->base.editor, level);
}

static void
show_action (Playtest *self)
{
  stop_clock (self);
  offer_game (self);
  bw_editor_update (self->base.editor, NULL, TRUE);
}

/* Returns what became of the solution, or NULL. */
static const char *
record_win (BwEditor *editor, const BwPlay *play)
{
  if (play->resumed)
    return NULL;
  if (bw_problems_first_error (bw_editor_report (editor)->problems))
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

  const char *line = self->comparison->branches[self->branch].line;
  g_auto (BwSolution) played = bw_play_to_solution (play, BW_ROLE_POSITION);

  if (play->length != strlen (line) || !g_str_has_prefix (line, played.line))
    self->branch = BW_N_BRANCHES;
}

/* After a move of the player's own. */
static void
show_move (BwInteraction *self, const char *ending_before)
{
  const BwPlay *play = self->play;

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

  bw_play_arrow (self->play, direction);
  show_move (self, ending);
}

static void
pick (BwInteraction *self, BwPoint at)
{
  const char *ending = self->play->ending;

  bw_play_pick (self->play, at);
  show_move (self, ending);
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
  bw_play_free (self->play);
}

static gboolean
follow (BwInteraction *self, const BwLevel *level)
{
  if (self->play->level->id == level->id && bw_level_same_design (self->play->level, level))
    return TRUE;

  g_autoptr (GError) error = NULL;
  BwPlay *play = play_new (self->editor, self->play->reverse, &error);

  if (!play)
    {
      bw_editor_notice (self->editor, error->message);
      return FALSE;
    }
  clear (self);
  self->play = play;
  self->is_held = FALSE;
  return TRUE;
}

/* A refusal leaves the mode as it is. */
static gboolean
begin (BwEditor *editor, gboolean reverse)
{
  static const BwInteractionClass klass = {
    press, drag, release, arrow, act, cancel, follow, clear
  };
  g_autoptr (GError) error = NULL;

  bw_editor_finish (editor);

  Playtest playtest = { { &klass, .play = play_new (editor, reverse, &error) } };

  if (error)
    {
      bw_editor_notice (editor, error->message);
      return FALSE;
    }
  offer_game ((Playtest *) bw_editor_begin (editor, &playtest.base, sizeof playtest));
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
bw_editor_play_line (BwEditor *self, const char *line, guint position)
{
  if ((!bw_editor_play (self) || bw_editor_is_reverse (self)) && !begin (self, FALSE))
    return FALSE;
  g_clear_pointer (&playtest_of (self)->comparison, bw_comparison_unref);
  bw_play_load (playtest_of (self)->base.play, line);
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

  if (bw_editor_play_line (self, solution->line, solution->role == BW_ROLE_POSITION ? played : 0)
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
  bw_play_load (playtest->base.play, playtest->comparison->branches[branch].line);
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
  else if (bw_editor_play_line (self, "", 0))
    {
      for (BwBranchId id = 0; id < BW_N_BRANCHES; id++)
        bw_analysis_add_win (bw_editor_analysis (self), held->branches[id].line);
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
  offer_game (self);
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

  if (play->reverse || play->resumed)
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

  if (reverse && !*way_back.line)
    {
      bw_editor_notice (self, _ ("Pull a box first."));
      return;
    }
  bw_editor_end (self);
  bw_editor_set_map (self, map, reverse ? way_back.line : NULL,
                     reverse ? _ ("Use as Start") : _ ("Edit from Here"));
}
