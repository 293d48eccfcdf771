/* The actions of the playtest: its timeline, its marks, and what it gives back to the design. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/compat.h"
#include "app/model/editor-play.h"
#include "app/model/editor-solutions.h"
#include "app/model/editor-timeline.h"
#include "app/settings.h"
#include "app/window-private.h"

static void
run (BwEditor *editor)
{
  if (editor->playback)
    bw_editor_pause (editor);
  else
    bw_editor_run (editor);
}

static void
previous_move (BwEditor *editor)
{
  bw_editor_seek (editor, MAX (editor->play->position, 1) - 1);
}

static void
next_move (BwEditor *editor)
{
  bw_editor_seek (editor, editor->play->position + 1);
}

static void
previous_push (BwEditor *editor)
{
  bw_editor_seek (editor, bw_play_find_push (editor->play, FALSE));
}

static void
next_push (BwEditor *editor)
{
  bw_editor_seek (editor, bw_play_find_push (editor->play, TRUE));
}

static void
last_move (BwEditor *editor)
{
  bw_editor_seek (editor, editor->play->length);
}

static const BwAction actions[] = {
  { "run", BW_IN_PLAYTEST, run },
  { "previous-move", BW_IN_PLAYTEST, previous_move },
  { "next-move", BW_IN_PLAYTEST, next_move },
  { "previous-push", BW_IN_PLAYTEST, previous_push },
  { "next-push", BW_IN_PLAYTEST, next_push },
  { "last-move", BW_IN_PLAYTEST, last_move },
  { "save-position", BW_IN_PLAYTEST, bw_editor_save_position },
  { "edit-from-here", BW_IN_PLAYTEST, bw_editor_edit_from_here },
};

static void
on_speed (GSimpleAction *action, GVariant *speed, gpointer window)
{
  bw_editor_set_speed (BW_WINDOW (window)->editor, g_variant_get_int32 (speed));
  g_simple_action_set_state (action, speed);
}

static void
on_reverse (GSimpleAction *action, GVariant *reverse, gpointer window)
{
  bw_editor_set_reverse (BW_WINDOW (window)->editor, g_variant_get_boolean (reverse));
}

typedef struct
{
  BwEditor *editor;
  GtkEditable *entry;
  guint level_id, index;
} Renaming;

static void
on_renamed (const char *answer, gpointer data)
{
  g_autofree Renaming *renaming = data;

  if (g_str_equal (answer, "rename") && renaming->editor->level->id == renaming->level_id)
    bw_editor_rename_solution (renaming->editor, renaming->index,
                               gtk_editable_get_text (renaming->entry));
  g_object_unref (renaming->entry);
  g_object_unref (renaming->editor);
}

static void
on_rename_solution (GSimpleAction *action, GVariant *which, gpointer window)
{
  BwEditor *editor = BW_WINDOW (window)->editor;
  guint index = g_variant_get_int32 (which);

  if (index >= editor->level->n_solutions)
    return;

  const char *title = bw_texts_get (&editor->level->solutions[index].texts, BW_TEXT_TITLE);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", title, "activates-default", TRUE, NULL);
  Renaming renaming = { g_object_ref (editor), GTK_EDITABLE (g_object_ref_sink (entry)),
                        editor->level->id, index };
  BwQuestion question = { .heading = _("Rename"), .body = "", .child = entry };

  question.answers[0] = (BwResponse){ "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT };
  question.answers[1] = (BwResponse){ "rename", _("_Rename"), ADW_RESPONSE_SUGGESTED };
  bw_set_accessible_name (entry, _("Title"));
  bw_ask (window, &question, on_renamed, g_memdup2 (&renaming, sizeof renaming));
  gtk_widget_grab_focus (entry);
}

static void
follow_settings (BwWindow *self)
{
  GSettings *settings = bw_settings ();

  self->editor->hidden_marks = (g_settings_get_boolean (settings, "dead-cells") ? 0 : BW_MARK_DEAD)
                               | (g_settings_get_boolean (settings, "reach") ? 0 : BW_MARK_REACH);
  bw_editor_changed (self->editor, BW_CHANGE_BOARD);
}

static void
follow_mode (BwWindow *self, BwChange changes)
{
  if (!(changes & (BW_CHANGE_MODE | BW_CHANGE_SWITCH)))
    return;

  gboolean reverse = bw_editor_is_reverse (self->editor);
  GSimpleAction *action = bw_window_action (self, "reverse");

  g_simple_action_set_state (action, g_variant_new_boolean (reverse));
  g_simple_action_set_enabled (action, self->editor->level->kind->play_reverse != NULL);
  gtk_widget_set_visible (self->use_as_start, reverse);
  gtk_widget_set_visible (self->restart, !reverse);
}

void
bw_window_add_play_actions (BwWindow *self)
{
  static const GActionEntry with_values[] = {
    { "speed", NULL, "i", "0", on_speed },
    { "reverse", NULL, NULL, "false", on_reverse },
    { "rename-solution", on_rename_solution, "i" },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_values, G_N_ELEMENTS (with_values),
                                   self);
  g_simple_action_set_state (bw_window_action (self, "speed"),
                             g_variant_new_int32 ((int) self->editor->speed));
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (follow_mode), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bw_settings (), "changed::dead-cells", G_CALLBACK (follow_settings),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bw_settings (), "changed::reach", G_CALLBACK (follow_settings), self,
                           G_CONNECT_SWAPPED);
  follow_mode (self, BW_CHANGE_MODE);
  follow_settings (self);
}
