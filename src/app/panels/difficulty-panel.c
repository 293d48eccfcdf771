/* The estimated difficulty along the collection: a bar for each level. A click goes to that level.
 */
#include <glib/gi18n.h>

#include "app/panels/panels.h"

struct _BwDifficultyPanel
{
  BwPanel parent;
  GtkDrawingArea *plot;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (BwDifficultyPanel, bw_difficulty_panel, BW_TYPE_PANEL)

enum
{
  STUB = 3, /* the height of a level with no estimate */
  NARROWEST_WITH_GAP = 4,
  WIDEST_BAR = 24
};

static double
bar_width (int width, guint count)
{
  return MIN ((double) width / count, WIDEST_BAR);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  BwEditor *editor = bw_panel_editor (area);
  const BwTheme *theme = bw_current_theme ();
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (bw_editor_collection (editor));
  /* With more levels than pixels, a bar shows the hardest of its levels. */
  guint bars = CLAMP ((guint) width, 1, levels->len);
  g_autofree double *heights = g_new (double, bars);
  double step = bar_width (width, bars);
  guint current = (guint64) bw_editor_index (editor) * bars / levels->len;
  double top = 1;

  for (guint i = 0; i < bars; i++)
    heights[i] = -1;
  for (guint i = 0; i < levels->len; i++)
    {
      double *bar = &heights[(guint64) i * bars / levels->len];
      double own = bw_ratings_difficulty (bw_analysis_ratings (bw_editor_analysis (editor)),
                                          levels->pdata[i]);

      *bar = MAX (*bar, own);
      top = MAX (top, own);
    }
  /* A bar may be too thin for its colour to show. */
  bw_set_colour (cr, theme->accent, 0.25F);
  cairo_rectangle (cr, (int) (current * step) - 1, 0, (int) step + 2 - (step >= NARROWEST_WITH_GAP),
                   height);
  cairo_fill (cr);
  for (guint i = 0; i < bars; i++)
    {
      int left = (int) (i * step);
      int right = (int) ((i + 1) * step) - (step >= NARROWEST_WITH_GAP);
      int rise = STUB + (int) (MAX (heights[i], 0) / top * (height - STUB));

      if (i == current)
        bw_set_colour (cr, theme->accent, 1);
      else
        bw_set_colour (cr, theme->ink, heights[i] < 0 ? 0.15F : 0.35F);
      cairo_rectangle (cr, left, height - rise, right - left, rise);
      cairo_fill (cr);
    }
}

/* FALSE beside the bars. */
static gboolean
find_level (GtkWidget *plot, double x, guint *index)
{
  guint count = bw_collection_size (bw_editor_collection (bw_panel_editor (plot)));

  *index = (guint) (MAX (x, 0) / bar_width (MAX (gtk_widget_get_width (plot), 1), count));
  return *index < count;
}

static void
on_pressed (GtkWidget *plot, int presses, double x)
{
  guint index = 0;

  if (find_level (plot, x, &index))
    bw_editor_go_to (bw_panel_editor (plot), index);
}

static gboolean
on_tooltip (GtkWidget *plot, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  BwEditor *editor = bw_panel_editor (plot);
  guint index = 0;
  const BwRating *rating =
      find_level (plot, x, &index)
          ? bw_ratings_get (bw_analysis_ratings (bw_editor_analysis (editor)),
                            bw_collection_get (bw_editor_collection (editor), index))
          : NULL;

  if (!rating || rating->verdict != BW_VERDICT_SOLVABLE)
    return FALSE;

  const BwFigures *figures = &rating->figures;
  g_autofree char *text = g_strdup_printf (
      rating->optimal
          ? _ ("Level %u: difficulty %.1f (pushes: %u, moves: %u, box lines: %u, box changes: %u)")
          : _ ("Level %u: difficulty %.1f (pushes: at most %u, moves: %u, box lines: %u, box "
               "changes: %u)"),
      index + 1, rating->difficulty, figures->pushes, figures->moves, figures->box_lines,
      figures->box_changes);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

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
  BW_BIND_CHILDREN (klass, BwDifficultyPanel, plot, button);
  BW_BIND_CALLBACKS (klass, on_clicked, on_pressed, on_tooltip);
}

static void
bw_difficulty_panel_init (BwDifficultyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->plot, draw, NULL, NULL);
  bw_redraw_with_theme (GTK_WIDGET (self->plot));
}
