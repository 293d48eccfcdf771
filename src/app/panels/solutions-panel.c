/* The solutions that are recorded with the level, and whether each still holds. */
#include <glib/gi18n.h>

#include "app/panels/panel.h"

static GtkBox *
add_row (GtkListBox *list, gboolean holds, const char *title, const char *figures)
{
  g_autofree char *name = g_strjoin ("\n", title, figures, NULL);
  GtkBox *row = bw_panel_list_add (list, holds ? "bw-solved-symbolic" : "bw-warning-symbolic",
                                   holds ? "success" : "warning", name);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (lines), bw_wrapping_label_new (title, NULL));
  gtk_box_append (GTK_BOX (lines), bw_wrapping_label_new (figures, "caption"));
  gtk_box_append (row, lines);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (gtk_widget_get_parent (GTK_WIDGET (row))),
                                    FALSE);
  return row;
}

static void
add_solution (GtkListBox *list, const BwLevel *level, guint index)
{
  const BwSolution *solution = &level->solutions[index];
  const char *title = bw_texts_get (&solution->texts, BW_TEXT_TITLE);
  g_autofree char *figures = solution->solves
                                 ? level->kind->describe_solution (solution)
                                 : g_strdup (_("Stale: it no longer solves the level"));
  GtkWidget *remove = bw_icon_button_new ("user-trash-symbolic", _("Delete Solution"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (remove), "win.delete-solution");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "i", index);
  gtk_box_append (add_row (list, solution->solves, *title ? title : _("Solution"), figures),
                           remove);
}

static void
update (GtkWidget *list, BwEditor *editor)
{
  const BwLevel *level = editor->level;

  bw_remove_rows (GTK_LIST_BOX (list));
  if (level->record.flags & BW_RECORD_SOLVED)
    {
      g_autofree char *figures = level->kind->describe_solution (
          &(BwSolution){ .moves = level->record.moves, .pushes = level->record.pushes });

      add_row (GTK_LIST_BOX (list), TRUE, _("Marked as solved in the file"), figures);
    }
  for (guint i = 0; i < level->n_solutions; i++)
    add_solution (GTK_LIST_BOX (list), level, i);
}

GtkWidget *
bw_solutions_panel_new (BwEditor *editor)
{
  GtkWidget *list = bw_panel_list_new (
      _("Solutions"), _("Solve the level in the playtest to record a solution"));

  bw_panel_follow (list, editor, BW_CHANGE_LEVEL, update);
  return list;
}
