#include "editor/commands/level-edits.h"

#include <glib/gi18n-lib.h>

BwPoint
bw_editor_cell_at_hand (BwEditor *self)
{
  const BwPoint *pointer = bw_editor_pointer (self);

  return pointer && bw_map_contains (bw_editor_level (self)->map, *pointer)
             ? *pointer
             : bw_editor_cursor (self);
}

static BwLevel *
turn_level (BwChange *change)
{
  return bw_level_turn (change->level, change->value);
}

void
bw_editor_turn_level (BwEditor *self, BwTurn turn)
{
  const char *name = turn <= BW_TURN_ANTICLOCKWISE ? _ ("Rotate") : _ ("Flip");

  bw_editor_commit (self, (BwChange){ name, turn_level, .value = turn });
}

static int
line_at_hand (const BwChange *change)
{
  BwPoint at = bw_editor_cell_at_hand (change->editor);

  return change->value == BW_ROW ? at.y : at.x;
}

static BwLevel *
insert_line (BwChange *change)
{
  return bw_level_insert_row_or_column (change->level, change->value, line_at_hand (change),
                                        &change->error);
}

static BwLevel *
delete_line (BwChange *change)
{
  return bw_level_delete_row_or_column (change->level, change->value, line_at_hand (change),
                                        &change->error);
}

void
bw_editor_insert_row_or_column (BwEditor *self, BwAxis axis)
{
  const char *name = axis == BW_ROW ? _ ("Insert Row") : _ ("Insert Column");

  bw_editor_commit (self, (BwChange){ name, insert_line, .value = axis });
}

void
bw_editor_delete_row_or_column (BwEditor *self, BwAxis axis)
{
  const char *name = axis == BW_ROW ? _ ("Delete Row") : _ ("Delete Column");

  bw_editor_commit (self, (BwChange){ name, delete_line, .value = axis });
}

static BwLevel *
tidy_level (BwChange *change)
{
  return bw_level_tidy (change->level, change->value, &change->error);
}

void
bw_editor_tidy (BwEditor *self, BwTidy tidy)
{
  const char *names[] = { _ ("Enclose with Walls"), _ ("Remove Needless Walls"),
                          _ ("Fill the Outside with Brick"), _ ("Swap Boxes and Slots") };

  bw_editor_commit (self, (BwChange){ names[tidy], tidy_level, .value = tidy });
}

static BwLevel *
reframe (BwChange *change)
{
  return bw_level_resize (change->level, *(const BwRect *) change->data, &change->error);
}

static BwLevel *
trim (BwChange *change)
{
  g_auto (BwEdit) edit = bw_edit_begin (change->level);

  bw_edit_trim (&edit);
  return bw_edit_finish (&edit);
}

void
bw_editor_reframe (BwEditor *self, BwRect frame)
{
  bw_editor_commit (self, (BwChange){ _ ("Resize"), reframe, .data = &frame });
}

void
bw_editor_trim (BwEditor *self)
{
  bw_editor_commit (self, (BwChange){ _ ("Trim"), trim });
}

static BwLevel *
set_setting (BwChange *change)
{
  g_autoptr (BwLevel) next = bw_level_copy (change->level);

  return bw_level_set_setting (next, change->value, *(const gint64 *) change->data, &change->error)
             ? g_steal_pointer (&next)
             : NULL;
}

void
bw_editor_set_setting (BwEditor *self, guint index, gint64 value)
{
  const BwLevel *level = bw_editor_level (self);
  const BwSetting *setting = &level->kind->settings[index];
  g_autofree char *run = g_strdup_printf ("%s %u", setting->name, level->id);

  if (value != level->settings[index])
    bw_editor_commit (self,
                      (BwChange){ _ (setting->label), set_setting, NULL, &value, index, run });
}

BwLevel *
bw_level_with_map (const BwLevel *level, const BwMap *map, const char *lurd)
{
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, lurd ? lurd : "");
  BwLevel *next = bw_level_copy (level);

  bw_level_set_map (next, map);
  if (lurd && !bw_level_has_solution (next, &solution))
    bw_level_add_solution (next, &solution);
  return next;
}

typedef struct
{
  const BwMap *map;
  const char *lurd;
} Solved;

static BwLevel *
set_map (BwChange *change)
{
  const Solved *solved = change->data;
  g_autoptr (BwLevel) next = bw_level_with_map (change->level, solved->map, solved->lurd);

  return bw_level_equal (next, change->level) ? NULL : g_steal_pointer (&next);
}

void
bw_editor_set_map (BwEditor *self, const BwMap *map, const char *lurd, const char *name)
{
  bw_editor_commit (self, (BwChange){ name, set_map, .data = &(Solved){ map, lurd } });
}

static BwLevel *
add_solution (BwChange *change)
{
  g_autoptr (BwLevel) next = bw_level_copy (change->level);

  /* Replaying puts its pushes in upper case, as they are in the others. */
  bw_level_add_solution (next, change->data);
  return bw_level_has_solution (change->level, &next->solutions[next->n_solutions - 1])
             ? NULL
             : g_steal_pointer (&next);
}

const char *
bw_editor_record (BwEditor *self, const BwSolution *solution, const char *name)
{
  gboolean is_position = solution->role == BW_ROLE_POSITION;

  if (bw_editor_commit (self, (BwChange){ name, add_solution, .data = solution }))
    return is_position ? _ ("The position is saved with the level.")
                       : _ ("The solution is recorded with the level.");
  return is_position ? _ ("This position is already saved.")
                     : _ ("This solution is already recorded.");
}

/* With no title, it removes it. */
static BwLevel *
change_solution (BwChange *change)
{
  g_autoptr (BwLevel) next = bw_level_copy (change->level);

  if (change->value < next->n_solutions && change->data)
    bw_texts_set (&next->solutions[change->value].texts, BW_TEXT_TITLE, change->data);
  else if (change->value < next->n_solutions)
    bw_level_remove_solution (next, change->value);
  return bw_level_equal (next, change->level) ? NULL : g_steal_pointer (&next);
}

void
bw_editor_remove_solution (BwEditor *self, guint index)
{
  bw_editor_commit (self, (BwChange){ _ ("Delete Solution"), change_solution, .value = index,
                                      .removal = _ ("Deleted the solution") });
}

void
bw_editor_rename_solution (BwEditor *self, guint index, const char *title)
{
  bw_editor_commit (self, (BwChange){ _ ("Rename Solution"), change_solution, NULL, title, index });
}
