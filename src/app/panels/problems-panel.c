/* The problems of the level being painted; a click on one shows its cells. */
#include <glib/gi18n.h>

#include "app/panels/panels.h"
#include "editor/commands/solving.h"

struct _BwProblemsPanel
{
  BwPanel parent;
  GtkListBox *list;
  char *messages; /* of the rows, joined */
};

BW_DEFINE_PANEL (BwProblemsPanel, bw_problems_panel)

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row)
{
  BwEditor *editor = bw_panel_editor (list);
  GArray *cells = g_array_index (bw_editor_checks (editor)->problems, BwProblem,
                                 gtk_list_box_row_get_index (row))
                      .cells;

  bw_command_toggle_faults (editor, cells);
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwProblemsPanel *self = BW_PROBLEMS_PANEL (panel);
  GtkListBox *list = self->list;
  const GArray *problems = bw_editor_checks (editor)->problems;
  g_autoptr (GString) content = g_string_new (NULL);

  /* Until there is a box, the verdict already says what to do next. */
  gtk_widget_set_visible (GTK_WIDGET (panel), !bw_problems_find (problems, "no-box"));
  /* Most strokes leave the list as it is, and a row that has the focus keeps it. */
  for (guint i = 0; i < problems->len; i++)
    g_string_append (content, g_array_index (problems, BwProblem, i).message);
  if (g_strcmp0 (content->str, self->messages) == 0)
    return;
  g_free (self->messages);
  self->messages = g_strdup (content->str);

  bw_remove_rows (list);
  for (guint i = 0; i < problems->len; i++)
    {
      const BwProblem *problem = &g_array_index (problems, BwProblem, i);
      gboolean is_error = problem->severity == BW_SEVERITY_ERROR;
      g_autofree char *name =
          g_strdup_printf (is_error ? _ ("Error: %s") : _ ("Warning: %s"), problem->message);
      GtkBox *row = bw_panel_list_add (list, is_error ? "bw-error-symbolic" : "bw-warning-symbolic",
                                       is_error ? "error" : "warning", name);

      gtk_box_append (row, bw_wrapping_label_new (problem->message, NULL));
    }
}

static void
finalize (GObject *object)
{
  g_free (BW_PROBLEMS_PANEL (object)->messages);
  G_OBJECT_CLASS (bw_problems_panel_parent_class)->finalize (object);
}

static void
bw_problems_panel_class_init (BwProblemsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "problems-panel", update, "checks");
  bw_panel_class_bind (klass, BwProblemsPanel, list);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_row_activated);
}
