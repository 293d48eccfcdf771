#include "app/model/editor-play.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"

static BwPlay *
play_new (BwEditor *self, gboolean reverse)
{
  const BwKind *kind = self->level->kind;
  g_autoptr (GError) error = NULL;
  BwPlay *play =
      (reverse && kind->play_reverse ? kind->play_reverse : kind->play) (self->level, &error);

  if (!play)
    bw_editor_notice (self, error->message);
  return play;
}

/* Takes `play`, which is NULL for design mode. */
static BwChange
replace_play (BwEditor *self, BwPlay *play)
{
  g_clear_handle_id (&self->playback, g_source_remove);
  g_clear_pointer (&self->left_play, bw_play_free);
  self->left_play = self->play;
  self->play = play;
  return BW_CHANGE_MODE | BW_CHANGE_BOARD;
}

static void
switch_to (BwEditor *self, gboolean playing, gboolean reverse)
{
  bw_editor_cancel (self);
  g_clear_pointer (&self->faults, g_array_unref);

  BwPlay *play = playing ? play_new (self, reverse) : NULL;

  /* A refused reverse mode leaves the game as it is. */
  if (play || !reverse)
    bw_editor_changed (self, replace_play (self, play));
}

void
bw_editor_set_playing (BwEditor *self, gboolean playing)
{
  if (playing != (self->play != NULL))
    switch_to (self, playing, FALSE);
}

gboolean
bw_editor_is_reverse (const BwEditor *self)
{
  return self->play && self->play->reverse;
}

void
bw_editor_set_reverse (BwEditor *self, gboolean reverse)
{
  if (reverse != bw_editor_is_reverse (self))
    switch_to (self, TRUE, reverse);
}

static gboolean
plays_current_level (BwEditor *self, const BwPlay *play)
{
  return play && play->level->id == self->level->id
         && bw_level_same_design (play->level, self->level);
}

BwChange
bw_editor_follow_level (BwEditor *self)
{
  if (!self->play || plays_current_level (self, self->play))
    return 0;
  return replace_play (self, play_new (self, self->play->reverse));
}

void
bw_editor_keep_game (BwEditor *self)
{
  const BwPlay *play = self->play ? self->play : self->left_play;

  if (!plays_current_level (self, play) || !self->level->kind->check_game)
    return;

  const BwMap *game = !play->won && (play->resumed || play->position > 0) ? play->map : NULL;
  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  if (!bw_level_has_game (next, game, play->score)
      && bw_level_set_game (next, game, play->score, NULL))
    bw_editor_commit_level (self, next, _("Keep Game"), NULL);
  g_clear_pointer (&self->left_play, bw_play_free);
}

/* Returns what became of the solution, or NULL. */
static const char *
record_win (BwEditor *self)
{
  if (self->play->resumed)
    return NULL;
  if (bw_problems_first_error (self->report->problems))
    return _("A draft with errors records no solution.");

  g_auto (BwSolution) solution = bw_play_to_solution (self->play, BW_ROLE_SOLUTION);

  if (bw_level_has_solution (self->level, &solution))
    return _("This solution is already recorded.");

  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  bw_level_add_solution (next, &solution);
  bw_editor_commit_level (self, next, _("Record Solution"), NULL);
  return _("The solution is recorded with the level.");
}

static void
show_action (BwEditor *self)
{
  g_clear_handle_id (&self->playback, g_source_remove);
  bw_editor_changed (self, BW_CHANGE_MOVE | BW_CHANGE_BOARD);
}

static void
after_action (BwEditor *self, const char *ending_before)
{
  show_action (self);
  if (!self->play->ending || self->play->ending == ending_before)
    return;

  g_autofree char *text =
      g_strjoin (" ", self->play->ending, self->play->won ? record_win (self) : NULL, NULL);

  bw_editor_notice (self, text);
}

void
bw_editor_play_arrow (BwEditor *self, BwDirection direction)
{
  const char *ending = self->play->ending;

  bw_play_arrow (self->play, direction);
  after_action (self, ending);
}

void
bw_editor_play_pick (BwEditor *self, BwPoint at)
{
  const char *ending = self->play->ending;

  bw_play_pick (self->play, at);
  after_action (self, ending);
}

void
bw_editor_play_press (BwEditor *self, BwPoint at, BwBrushMode mode)
{
  if (mode == BW_BRUSH_ERASE)
    {
      bw_editor_play_cancel (self);
      return;
    }
  self->gesture = (BwGesture){ .path = bw_points_new () };
  bw_points_add (self->gesture.path, at);
  self->shown_length = 1;
}

void
bw_editor_play_drag (BwEditor *self)
{
  if (self->shown_length != 1)
    return;
  /* The pointer has left its first cell, so this is a drag and no click. */
  self->shown_length = 0;
  bw_play_grab (self->play, bw_points_get (self->gesture.path, 0));
  show_action (self);
}

void
bw_editor_play_release (BwEditor *self)
{
  g_autoptr (GArray) path = g_steal_pointer (&self->gesture.path);

  if (path->len == 1 || !self->play->klass->grab || self->play->carried)
    bw_editor_play_pick (self, bw_points_get (path, path->len - 1));
}

gboolean
bw_editor_play_cancel (BwEditor *self)
{
  gboolean busy = self->gesture.path || self->play->carried;

  g_clear_pointer (&self->gesture.path, g_array_unref);
  if (self->play->carried)
    bw_editor_play_do (self, bw_play_put_down);
  return busy;
}

void
bw_editor_play_act (BwEditor *self, BwBrushMode mode)
{
  if ((self->play->klass->has_cursor || self->play->reverse) && mode != BW_BRUSH_ERASE)
    bw_editor_play_pick (self, self->play->focus);
}

void
bw_editor_play_line (BwEditor *self, const char *line, guint position)
{
  bw_editor_set_reverse (self, FALSE);
  bw_editor_set_playing (self, TRUE);
  if (!self->play)
    return;
  bw_play_load (self->play, line);
  bw_play_seek (self->play, position);
  show_action (self);
  if (self->play->position < self->play->length)
    bw_editor_notice (self,
                      _("Play the moves, or step through them, with the row under the board."));
}

void
bw_editor_play_do (BwEditor *self, void (*action) (BwPlay *play))
{
  action (self->play);
  show_action (self);
}
