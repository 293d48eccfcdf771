/* The questions that ask for one line of text. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "editor/commands/collection-edits.h"
#include "editor/commands/level-edits.h"

typedef struct
{
  guint level_id, solution; /* for a title */
  BwEditor *editor;
  GtkWidget *entry;
} Dialog;

static void
on_answer (const char *id, gpointer data)
{
  g_autofree Dialog *self = data;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  if (g_str_equal (id, "author"))
    bw_command_set_authors (self->editor, text);
  else if (g_str_equal (id, "title") && bw_editor_level (self->editor)->id == self->level_id)
    bw_command_rename_solution (self->editor, self->solution, text);
  g_object_unref (self->entry);
  g_object_unref (self->editor);
}

static void
ask (BwWindow *parent, BwQuestion question, Dialog dialog, const char *name, const char *text)
{
  dialog.editor = g_object_ref (bw_window_editor (parent));
  dialog.entry = g_object_ref_sink (
      g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL));
  question.responses[0] = (BwResponse){ "cancel", _ ("_Cancel") };
  question.answered = on_answer;
  question.data = g_memdup2 (&dialog, sizeof dialog);
  bw_set_accessible_name (dialog.entry, name);
  bw_ask (GTK_WINDOW (parent), &question, dialog.entry);
  gtk_widget_grab_focus (dialog.entry);
}

void
bw_show_author_dialog (BwWindow *parent)
{
  BwEditor *editor = bw_window_editor (parent);
  guint count = bw_editor_picked (editor)->len;
  g_autofree char *body =
      g_strdup_printf (ngettext ("For %u selected level", "For %u selected levels", count), count);

  ask (parent,
       (BwQuestion){ _ ("Set Author"), body, { [1] = { "author", _ ("_Apply"), BW_SUGGESTED } } },
       (Dialog){ 0 }, _ ("Author"),
       bw_texts_get (&bw_editor_level (editor)->texts, BW_TEXT_AUTHOR));
}

void
bw_show_solution_title_dialog (BwWindow *parent, guint index)
{
  const BwLevel *level = bw_editor_level (bw_window_editor (parent));

  if (index < level->n_solutions)
    ask (parent,
         (BwQuestion){ _ ("Rename"), "", { [1] = { "title", _ ("_Rename"), BW_SUGGESTED } } },
         (Dialog){ level->id, index }, _ ("Title"),
         bw_texts_get (&level->solutions[index].texts, BW_TEXT_TITLE));
}
