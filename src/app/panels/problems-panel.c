/* The problems of the level being painted; a click on one shows its cells. */
#include <glib/gi18n.h>

#include "app/model/editor-play.h"
#include "app/panels/panel.h"

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row)
{
  BwEditor *editor = bw_panel_editor (GTK_WIDGET (list));
  GArray *cells =
      g_array_index (editor->report->problems, BwProblem, gtk_list_box_row_get_index (row)).cells;

  bw_editor_set_playing (editor, FALSE);
  bw_editor_show_faults (editor, cells == editor->faults ? NULL : cells);
}

static void
update (GtkWidget *list, BwEditor *editor)
{
  const GArray *problems = editor->report->problems;
  g_autoptr (GString) content = g_string_new (NULL);

  /* Most strokes leave the list as it is, and a row that has the focus keeps it. */
  for (guint i = 0; i < problems->len; i++)
    g_string_append (content, g_array_index (problems, BwProblem, i).message);
  if (g_strcmp0 (content->str, g_object_get_data (G_OBJECT (list), "content")) == 0)
    return;
  g_object_set_data_full (G_OBJECT (list), "content", g_strdup (content->str), g_free);

  bw_remove_rows (GTK_LIST_BOX (list));
  for (guint i = 0; i < problems->len; i++)
    {
      const BwProblem *problem = &g_array_index (problems, BwProblem, i);
      gboolean is_error = problem->severity == BW_SEVERITY_ERROR;
      g_autofree char *name =
          g_strdup_printf (is_error ? _("Error: %s") : _("Warning: %s"), problem->message);
      GtkBox *row = bw_panel_list_add (GTK_LIST_BOX (list),
                                       is_error ? "bw-error-symbolic" : "bw-warning-symbolic",
                                       is_error ? "error" : "warning", name);

      gtk_box_append (row, bw_wrapping_label_new (problem->message, NULL));
    }
}

GtkWidget *
bw_problems_panel_new (BwEditor *editor)
{
  GtkWidget *list = bw_panel_list_new (_("Problems"), _("No problems"));

  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  bw_panel_follow (list, editor, BW_CHANGE_BOARD, update);
  return list;
}
