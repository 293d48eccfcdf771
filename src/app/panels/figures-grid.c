#include "app/panels/figures-grid.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *meaning;
} rows[] = {
  { N_("Pushes") },
    { N_("Moves") },
      { N_("Box lines"), N_("Runs of pushes of one box in one direction") },
        { N_("Box changes"), N_("How often the man turns to another box, the first included") },
      };

GtkWidget *
bw_figure_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = bw_label_new (text, css_class);

  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_widget_set_hexpand (label, FALSE);
  gtk_widget_add_css_class (label, "numeric");
  return label;
}

GtkGrid *
bw_figures_grid_new (int columns)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 18, NULL);

  for (int row = 0; row < (int) G_N_ELEMENTS (rows); row++)
    {
      GtkWidget *name = bw_label_new (_(rows[row].name), NULL);

      gtk_widget_set_hexpand (name, TRUE);
      gtk_widget_set_tooltip_text (name, rows[row].meaning ? _(rows[row].meaning) : NULL);
      gtk_grid_attach (grid, name, 0, row + 1, 1, 1);
      for (int column = 1; column <= columns; column++)
        gtk_grid_attach (grid, bw_figure_label_new ("–", NULL), column, row + 1, 1, 1);
    }
  return grid;
}

void
bw_figures_grid_show (GtkGrid *grid, int column, const BwFigures *figures)
{
  BwFigures shown = figures ? *figures : (BwFigures){ 0 };
  const guint values[] = { shown.pushes, shown.moves, shown.box_lines, shown.box_changes };

  for (int row = 0; row < (int) G_N_ELEMENTS (values); row++)
    {
      g_autofree char *text = g_strdup_printf ("%u", values[row]);

      bw_label_update (GTK_LABEL (gtk_grid_get_child_at (grid, column, row + 1)),
                       figures ? text : "–");
    }
}
