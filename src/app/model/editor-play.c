#include "app/model/editor-play.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"

static BwChange
replace_play (BwEditor *self, gboolean playing)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->play, bw_play_free);
  if (playing && !(self->play = self->level->kind->play (self->level, &error)))
    bw_editor_notice (self, error->message);
  return BW_CHANGE_MODE | BW_CHANGE_BOARD;
}

void
bw_editor_set_playing (BwEditor *self, gboolean playing)
{
  if (playing == (self->play != NULL))
    return;
  bw_editor_cancel (self);
  g_clear_pointer (&self->faults, g_array_unref);
  bw_editor_changed (self, replace_play (self, playing));
}

BwChange
bw_editor_follow_level (BwEditor *self)
{
  if (!self->play
      || (self->play->level->id == self->level->id
          && bw_level_same_design (self->play->level, self->level)))
    return 0;
  return replace_play (self, TRUE);
}

static void
record_win (BwEditor *self)
{
  if (bw_problems_first_error (self->report->problems))
    {
      bw_editor_notice (self, _("Solved, but a draft with errors records no solution"));
      return;
    }

  g_auto (BwSolution) solution = bw_play_to_solution (self->play, BW_ROLE_SOLUTION);

  if (bw_level_has_solution (self->level, &solution))
    {
      bw_editor_notice (self, _("Solved, in a way that is already recorded"));
      return;
    }

  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  bw_level_add_solution (next, &solution);
  bw_editor_commit_level (self, next, _("Record Solution"), NULL);
  bw_editor_notice (self, _("Solved! The solution is recorded with the level"));
}

static void
after_action (BwEditor *self, gboolean was_won)
{
  bw_editor_changed (self, BW_CHANGE_MOVE | BW_CHANGE_BOARD);
  if (self->play->won && !was_won)
    record_win (self);
}

void
bw_editor_play_arrow (BwEditor *self, BwDirection direction)
{
  gboolean was_won = self->play->won;

  bw_play_arrow (self->play, direction);
  after_action (self, was_won);
}

void
bw_editor_play_pick (BwEditor *self, BwPoint at)
{
  gboolean was_won = self->play->won;

  bw_play_pick (self->play, at);
  after_action (self, was_won);
}

void
bw_editor_play_seek (BwEditor *self, guint position)
{
  bw_play_seek (self->play, position);
  after_action (self, TRUE);
}

void
bw_editor_play_do (BwEditor *self, void (*action) (BwPlay *play))
{
  action (self->play);
  after_action (self, TRUE);
}

void
bw_editor_remove_solution (BwEditor *self, guint index)
{
  if (index >= self->level->n_solutions)
    return;

  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  bw_level_remove_solution (next, index);
  bw_editor_commit_level (self, next, _("Delete Solution"), NULL);
}
