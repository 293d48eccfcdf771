/* The estimated difficulty along the collection, and the figures of the current level. */
#include <glib/gi18n.h>

#include "app/model/ratings.h"
#include "app/panels/figures-grid.h"
#include "app/panels/panel.h"

typedef struct
{
  GtkLabel *level, *estimate, *remark;
  GtkGrid *figures;
  GtkButton *button;
} Parts;

static const char parts_key[] = "bw-parts";

static const char *
remark_on (const BwLevel *level, const BwRating *rating)
{
  if (!level->kind->needs_solver)
    return _("This is no box level");
  if (!rating)
    return _("Not estimated yet");
  if (rating->verdict == BW_VERDICT_UNSOLVABLE)
    return _("Unsolvable");
  if (rating->verdict == BW_VERDICT_UNKNOWN)
    return _("Unknown: no solution was found. Record one to get an estimate.");
  return rating->optimal ? _("Of a solution with the fewest pushes")
                         : _("Of a solution that may not be the shortest");
}

static void
update (GtkWidget *panel, BwEditor *editor)
{
  const Parts *parts = g_object_get_data (G_OBJECT (panel), parts_key);
  const BwRating *rating = bw_editor_rating (editor, editor->level);
  gboolean is_known = rating && rating->verdict == BW_VERDICT_SOLVABLE;
  gboolean is_busy = bw_editor_is_rating (editor);
  const char *label = is_busy ? _("Stop") : _("Estimate");
  g_autofree char *level = g_strdup_printf (_("Level %u"), editor->index + 1);
  g_autofree char *estimate =
      is_known ? g_strdup_printf ("%.1f", rating->difficulty) : g_strdup ("–");

  bw_label_update (parts->level, level);
  bw_label_update (parts->estimate, estimate);
  bw_label_update (parts->remark, remark_on (editor->level, rating));
  bw_figures_grid_show (parts->figures, 1, is_known ? &rating->figures : NULL);
  if (g_strcmp0 (gtk_button_get_label (parts->button), label) != 0)
    gtk_button_set_label (parts->button, label);
}

static void
on_clicked (GtkWidget *button)
{
  BwEditor *editor = bw_panel_editor (button);

  if (bw_editor_is_rating (editor))
    bw_editor_stop_rating (editor);
  else
    bw_editor_rate_levels (editor);
}

GtkWidget *
bw_difficulty_panel_new (BwEditor *editor)
{
  GtkBox *panel = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  Parts parts = { GTK_LABEL (bw_label_new (NULL, "verdict-headline")),
                  GTK_LABEL (bw_figure_label_new (NULL, "verdict-headline")),
                  GTK_LABEL (bw_wrapping_label_new (NULL, "caption")), bw_figures_grid_new (1),
                  GTK_BUTTON (gtk_button_new ()) };

  gtk_widget_add_css_class (GTK_WIDGET (parts.remark), "dim-label");
  gtk_grid_attach (parts.figures, GTK_WIDGET (parts.level), 0, 0, 1, 1);
  gtk_grid_attach (parts.figures, GTK_WIDGET (parts.estimate), 1, 0, 1, 1);
  g_signal_connect (parts.button, "clicked", G_CALLBACK (on_clicked), NULL);
  gtk_box_append (buttons, GTK_WIDGET (parts.button));
  gtk_box_append (buttons,
                  g_object_new (GTK_TYPE_BUTTON, "label",
                                _("Sort"), "action-name", "win.sort-by-difficulty", NULL));
  gtk_box_append (panel, bw_label_new (_("Estimated Difficulty"), "heading"));
  gtk_box_append (panel, bw_difficulty_plot_new (editor));
  gtk_box_append (panel, GTK_WIDGET (buttons));
  gtk_box_append (panel, GTK_WIDGET (parts.figures));
  gtk_box_append (panel, GTK_WIDGET (parts.remark));
  g_object_set_data_full (G_OBJECT (panel), parts_key, g_memdup2 (&parts, sizeof parts), g_free);
  bw_panel_follow (GTK_WIDGET (panel), editor,
                   BW_CHANGE_COLLECTION | BW_CHANGE_SWITCH | BW_CHANGE_VERDICT, update);
  return GTK_WIDGET (panel);
}
