#include "editor/commands/level-edits.h"

#include <glib/gi18n-lib.h>

#include "core/reshape.h"

static int
place_at_hand (const BwChange *change)
{
  BwPoint at = bw_editor_cell_at_hand (change->editor);

  return change->value == BW_ROW ? at.y : at.x;
}

static BwLevel *
insert_row_or_column (BwChange *change)
{
  return bw_level_insert_row_or_column (change->level, change->value, place_at_hand (change),
                                        &change->error);
}

static BwLevel *
delete_row_or_column (BwChange *change)
{
  return bw_level_delete_row_or_column (change->level, change->value, place_at_hand (change),
                                        &change->error);
}

static BwLevel *
tidy_level (BwChange *change)
{
  return bw_level_tidy (change->level, change->value, &change->error);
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
bw_command_resize (BwEditor *editor, BwRect frame)
{
  bw_editor_commit (editor, (BwChange){ _ ("Resize"), reframe, .data = &frame });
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
bw_command_set_setting (BwEditor *editor, guint index, gint64 value)
{
  const BwLevel *level = bw_editor_level (editor);
  const BwSetting *setting = &level->kind->settings[index];
  g_autofree char *run = g_strdup_printf ("%s %u", setting->name, level->id);

  if (value != level->settings[index])
    bw_editor_commit (editor,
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
bw_command_set_map (BwEditor *editor, const BwMap *map, const char *lurd, const char *name)
{
  bw_editor_commit (editor, (BwChange){ name, set_map, .data = &(Solved){ map, lurd } });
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
bw_command_record (BwEditor *editor, const BwSolution *solution, const char *name)
{
  gboolean is_position = solution->role == BW_ROLE_POSITION;

  if (bw_editor_commit (editor, (BwChange){ name, add_solution, .data = solution }))
    return is_position ? _ ("The position is saved with the level.")
                       : _ ("The solution is recorded with the level.");
  return is_position ? _ ("This position is already saved.")
                     : _ ("This solution is already recorded.");
}

/* Renames the solution, or removes it if there is no title. */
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

static void
remove_solution (BwEditor *editor, guint index)
{
  bw_editor_commit (editor, (BwChange){ _ ("Delete Solution"), change_solution, .value = index,
                                        .removal = _ ("Deleted the solution") });
}

void
bw_command_rename_solution (BwEditor *editor, guint index, const char *title)
{
  bw_editor_commit (editor,
                    (BwChange){ _ ("Rename Solution"), change_solution, NULL, title, index });
}

const BwAction bw_level_actions[] = {
  { "insert-row", bw_is_designing,
    .change = { N_ ("Insert Row"), insert_row_or_column, .value = BW_ROW } },
  { "insert-column", bw_is_designing,
    .change = { N_ ("Insert Column"), insert_row_or_column, .value = BW_COLUMN } },
  { "delete-row", bw_is_designing,
    .change = { N_ ("Delete Row"), delete_row_or_column, .value = BW_ROW } },
  { "delete-column", bw_is_designing,
    .change = { N_ ("Delete Column"), delete_row_or_column, .value = BW_COLUMN } },
  { "enclose", bw_is_designing,
    .change = { N_ ("Enclose with Walls"), tidy_level, .value = BW_TIDY_ENCLOSE } },
  { "remove-needless-walls", bw_is_designing,
    .change = { N_ ("Remove Needless Walls"), tidy_level, .value = BW_TIDY_WALLS } },
  { "fill-outside", bw_is_designing,
    .change = { N_ ("Fill the Outside with Brick"), tidy_level, .value = BW_TIDY_OUTSIDE } },
  { "swap-boxes-and-slots", bw_is_designing,
    .change = { N_ ("Swap Boxes and Slots"), tidy_level, .value = BW_TIDY_SWAP } },
  { "trim", bw_is_designing, .change = { N_ ("Trim"), trim } },
  { "delete-solution", NULL, NULL, remove_solution, 0, "i" },
  { NULL },
};
