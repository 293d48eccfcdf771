/* The estimated difficulty along the collection. */
#include <glib/gi18n.h>

#include "app/panels/difficulty-plot.h"
#include "app/panels/panels.h"

struct _BwDifficultyPanel
{
  BwPanel parent;
  GtkDrawingArea *plot;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (BwDifficultyPanel, bw_difficulty_panel, BW_TYPE_PANEL)

static void
update (BwPanel *panel, BwEditor *editor)
{
  const BwDifficultyPanel *self = BW_DIFFICULTY_PANEL (panel);
  const char *label =
      bw_analysis_ratings (bw_editor_analysis (editor))->search.task ? _ ("Stop") : _ ("Estimate");

  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
  if (g_strcmp0 (gtk_button_get_label (self->button), label) != 0)
    gtk_button_set_label (self->button, label);
}

static void
on_clicked (GtkWidget *button)
{
  BwEditor *editor = bw_panel_editor (button);

  if (bw_analysis_ratings (bw_editor_analysis (editor))->search.task)
    bw_search_stop (&bw_analysis_ratings (bw_editor_analysis (editor))->search);
  else
    gtk_widget_activate_action (button, "win.estimate-difficulty", NULL);
}

static void
bw_difficulty_panel_class_init (BwDifficultyPanelClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "difficulty-panel", update, "picked ratings");
  bw_panel_class_bind (klass, BwDifficultyPanel, plot);
  bw_panel_class_bind (klass, BwDifficultyPanel, button);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_clicked);
}

static void
bw_difficulty_panel_init (BwDifficultyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_difficulty_plot_set_up (self->plot);
}
