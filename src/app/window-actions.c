/* The window's actions, and when each is enabled. */
#include "app/action-table.h"
#include "app/dialogs/dialogs.h"
#include "app/model/editor-paint.h"
#include "app/model/editor-play.h"
#include "app/model/editor-selection.h"
#include "app/model/editor-solutions.h"
#include "app/model/live-verdict.h"
#include "app/window-private.h"

static void
toggle_playtest (BwEditor *editor)
{
  bw_editor_set_playing (editor, !editor->play);
}

static void
restart (BwEditor *editor)
{
  bw_editor_play_do (editor, bw_play_restart);
}

static void
previous_pen (BwEditor *editor)
{
  bw_editor_set_pen (editor, editor->pen - 1);
}

static void
next_pen (BwEditor *editor)
{
  bw_editor_set_pen (editor, editor->pen + 1);
}

static void
add_merge_board (BwEditor *editor)
{
  bw_editor_set_playing (editor, FALSE);
  bw_editor_add_level (editor, &bw_merge_kind);
}

static void
previous_level (BwEditor *editor)
{
  bw_editor_go_to (editor, MAX (editor->index, 1) - 1);
}

static void
next_level (BwEditor *editor)
{
  bw_editor_go_to (editor, editor->index + 1);
}

static void
add_level (BwEditor *editor)
{
  bw_editor_set_playing (editor, FALSE);
  bw_editor_add_level (editor, &bw_box_kind);
}

static void
move_up (BwEditor *editor)
{
  bw_editor_move_levels (editor, MAX (bw_indices_get (editor->picked, 0), 1) - 1);
}

static void
move_down (BwEditor *editor)
{
  bw_editor_move_levels (editor, bw_indices_get (editor->picked, 0) + 1);
}

static void
rename_level (BwWindow *self)
{
  bw_window_show_page (self, "level");
  bw_texts_form_focus (self->level_form, BW_TEXT_TITLE);
}

static void
show_problems (BwWindow *self)
{
  const GArray *problems = self->editor->report->problems;
  const BwFinding *finding = self->editor->live->finding;

  bw_window_show_page (self, "level");
  if (self->editor->play)
    return;
  if (finding && finding->answer->cells->len > 0)
    bw_editor_show_faults (self->editor, finding->answer->cells);
  else if (problems->len > 0)
    bw_editor_show_faults (self->editor, g_array_index (problems, BwProblem, 0).cells);
}

static void
resize (BwWindow *self)
{
  bw_show_resize_dialog (GTK_WINDOW (self), self->editor);
}

static void
zoom_in (BwWindow *self)
{
  bw_canvas_zoom (self->canvas, 1);
}

static void
zoom_out (BwWindow *self)
{
  bw_canvas_zoom (self->canvas, -1);
}

static void
zoom_fit (BwWindow *self)
{
  bw_canvas_fit (self->canvas);
}

static void
focus_board (BwWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
show_preferences (BwWindow *self)
{
  bw_show_preferences (GTK_WINDOW (self));
}

static void
show_shortcuts (BwWindow *self)
{
  bw_show_help (GTK_WINDOW (self), "keys");
}

static void
show_help (BwWindow *self)
{
  bw_show_help (GTK_WINDOW (self), NULL);
}

static void
show_about (BwWindow *self)
{
  bw_show_about (GTK_WINDOW (self));
}

static const BwAction actions[] = {
  { "open", .on_window = bw_window_choose_and_open },
  { "import", .on_window = bw_window_choose_and_import },
  { "hide-banners", .on_window = bw_window_hide_banners },
  { "copy", .on_window = bw_window_copy, .keeps_floating = TRUE },
  { "copy-run-length", .on_window = bw_window_copy_run_length },
  { "copy-moves", .on_window = bw_window_copy_moves },
  { "paste", .on_window = bw_window_paste },
  { "save", .on_window = bw_window_save },
  { "save-as", .on_window = bw_window_save_as },
  { "export", .on_window = bw_window_export },
  { "undo", BW_ALWAYS, bw_editor_undo, .keeps_floating = TRUE },
  { "redo", BW_ALWAYS, bw_editor_redo, .keeps_floating = TRUE },
  { "resize", BW_IN_DESIGN, .on_window = resize },
  { "trim", BW_IN_DESIGN, bw_editor_trim },
  { "toggle-playtest", BW_ALWAYS, toggle_playtest },
  { "restart", BW_IN_PLAYTEST, restart },
  { "previous-level", BW_ALWAYS, previous_level },
  { "next-level", BW_ALWAYS, next_level },
  { "add-level", BW_ALWAYS, add_level },
  { "add-merge-board", BW_ALWAYS, add_merge_board },

  { "previous-pen", BW_IN_DESIGN, previous_pen },
  { "next-pen", BW_IN_DESIGN, next_pen },
  { "duplicate-level", BW_IN_DESIGN, bw_editor_duplicate_levels },
  { "delete-level", BW_IN_DESIGN, bw_editor_delete_levels },
  { "move-level-up", BW_IN_DESIGN, move_up },
  { "move-level-down", BW_IN_DESIGN, move_down },
  { "rename-level", .on_window = rename_level },
  { "show-problems", .on_window = show_problems },
  { "zoom-in", .on_window = zoom_in, .keeps_floating = TRUE },
  { "zoom-out", .on_window = zoom_out, .keeps_floating = TRUE },
  { "zoom-fit", .on_window = zoom_fit, .keeps_floating = TRUE },
  { "focus-board", .on_window = focus_board, .keeps_floating = TRUE },
  { "preferences", .on_window = show_preferences },
  { "shortcuts", .on_window = show_shortcuts, .keeps_floating = TRUE },
  { "help", .on_window = show_help, .keeps_floating = TRUE },
  { "about", .on_window = show_about },
};

static void
on_pen (GSimpleAction *action, GVariant *pen, gpointer window)
{
  bw_editor_set_pen (BW_WINDOW (window)->editor, g_variant_get_int32 (pen));
}

static void
on_mode (GSimpleAction *action, GVariant *mode, gpointer window)
{
  bw_editor_drop (BW_WINDOW (window)->editor);
  bw_editor_set_playing (BW_WINDOW (window)->editor,
                         g_str_equal (g_variant_get_string (mode, NULL), "playtest"));
}

static void
on_delete_solution (GSimpleAction *action, GVariant *index, gpointer window)
{
  bw_editor_remove_solution (BW_WINDOW (window)->editor, g_variant_get_int32 (index));
}

static void
on_play_solution (GSimpleAction *action, GVariant *index, gpointer window)
{
  bw_editor_play_solution (BW_WINDOW (window)->editor, g_variant_get_int32 (index));
}

/* No encoding is the empty string. */
static void
on_reload (GSimpleAction *action, GVariant *encoding, gpointer window)
{
  const char *name = g_variant_get_string (encoding, NULL);

  bw_window_reload (window, *name ? name : NULL);
}

static void
add_visibility_action (BwWindow *self, const char *name, GtkWidget *panel)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, panel, "visible");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
bw_window_add_actions (BwWindow *self)
{
  static const GActionEntry with_values[] = {
    { "pen", NULL, "i", "0", on_pen },
    { "mode", NULL, "s", "'design'", on_mode },

    { "delete-solution", on_delete_solution, "i" },
    { "play-solution", on_play_solution, "i" },
    { "reload", on_reload, "s" },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_values, G_N_ELEMENTS (with_values),
                                   self);
  add_visibility_action (self, "show-levels", self->level_list);
  add_visibility_action (self, "show-inspector", self->inspector);
}

void
bw_window_update_actions (BwWindow *self, BwChange changes)
{
  BwEditor *editor = self->editor;

  if (changes & BW_CHANGE_MODE)
    {

      g_simple_action_set_enabled (bw_window_action (self, "pen"), !editor->play);
      g_simple_action_set_state (bw_window_action (self, "mode"),
                                 g_variant_new_string (editor->play ? "playtest" : "design"));
    }
  if (changes & BW_CHANGE_PEN)
    g_simple_action_set_state (bw_window_action (self, "pen"), g_variant_new_int32 (editor->pen));
  g_simple_action_set_enabled (bw_window_action (self, "undo"), bw_editor_can_undo (editor));
  g_simple_action_set_enabled (bw_window_action (self, "redo"), bw_editor_can_redo (editor));
}
