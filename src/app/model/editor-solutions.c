#include "app/model/editor-solutions.h"

#include <glib/gi18n.h>

#include "app/model/editor-play.h"

void
bw_editor_play_solution (BwEditor *self, guint index)
{
  if (index >= self->level->n_solutions)
    return;

  const BwSolution *solution = &self->level->solutions[index];

  bw_editor_play_line (self, solution->line,
                       solution->role == BW_ROLE_POSITION
                           ? solution->moves - MIN (solution->redo, solution->moves)
                           : 0);
}

void
bw_editor_rename_solution (BwEditor *self, guint index, const char *title)
{
  if (index >= self->level->n_solutions)
    return;

  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  bw_texts_set (&next->solutions[index].texts, BW_TEXT_TITLE, title);
  if (!bw_level_equal (next, self->level))
    bw_editor_commit_level (self, next, _("Rename Solution"), NULL);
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

void
bw_editor_save_position (BwEditor *self)
{
  g_auto (BwSolution) position = bw_play_to_solution (self->play, BW_ROLE_POSITION);

  if (self->play->reverse || self->play->resumed)
    bw_editor_notice (self,
                      _("Only a game that began at the level’s start has positions to save."));
  else if (self->play->position == 0)
    bw_editor_notice (self, _("Make a move first."));
  else if (bw_level_has_solution (self->level, &position))
    bw_editor_notice (self, _("This position is already saved."));
  else
    {
      g_autoptr (BwLevel) next = bw_level_copy (self->level);

      bw_level_add_solution (next, &position);
      bw_editor_commit_level (self, next, _("Save Position"), NULL);
      bw_editor_notice (self, _("The position is saved with the level."));
    }
}

void
bw_editor_edit_from_here (BwEditor *self)
{
  gboolean reverse = self->play->reverse;
  g_auto (BwSolution) solution = bw_play_to_solution (self->play, BW_ROLE_SOLUTION);
  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  if (reverse && !*solution.line)
    {
      bw_editor_notice (self, _("Pull a box first."));
      return;
    }
  bw_level_set_map (next, self->play->map);
  if (reverse && !bw_level_has_solution (next, &solution))
    bw_level_add_solution (next, &solution);
  bw_editor_set_playing (self, FALSE);
  if (!bw_level_equal (next, self->level))
    bw_editor_commit_level (self, next, reverse ? _("Use as Start") : _("Edit from Here"), NULL);
}
