/* A bar for each level, as high as its estimated difficulty. A click goes to that level. */
#include <glib/gi18n.h>

#include "app/model/ratings.h"
#include "app/panels/panel.h"

enum
{
  HEIGHT = 84,
  STUB = 3, /* the height of a level with no estimate */
  NARROWEST_WITH_GAP = 4,
  WIDEST_BAR = 24
};

static double
bar_width (int width, guint count)
{
  return MIN ((double) width / count, WIDEST_BAR);
}

static double
height_of (BwEditor *editor, const BwLevel *level)
{
  const BwRating *rating = bw_editor_rating (editor, level);

  return rating && rating->verdict == BW_VERDICT_SOLVABLE ? rating->difficulty : -1;
}

static void
set_colour (cairo_t *cr, BwColour colour, float alpha)
{
  GdkRGBA rgba = bw_rgba (colour, alpha);

  gdk_cairo_set_source_rgba (cr, &rgba);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  BwEditor *editor = bw_panel_editor (GTK_WIDGET (area));
  const BwTheme *theme = bw_current_theme ();
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (bw_editor_collection (editor));
  /* With more levels than pixels, a bar shows the hardest of its levels. */
  guint bars = CLAMP ((guint) width, 1, levels->len);
  g_autofree double *heights = g_new (double, bars);
  double step = bar_width (width, bars);
  guint current = (guint64) editor->index * bars / levels->len;
  double top = 1;

  for (guint i = 0; i < bars; i++)
    heights[i] = -1;
  for (guint i = 0; i < levels->len; i++)
    {
      double *bar = &heights[(guint64) i * bars / levels->len];
      double own = height_of (editor, levels->pdata[i]);

      *bar = MAX (*bar, own);
      top = MAX (top, own);
    }
  /* A bar may be too thin for its colour to show. */
  set_colour (cr, theme->accent, 0.25F);
  cairo_rectangle (cr, (int) (current * step) - 1, 0, (int) step + 2 - (step >= NARROWEST_WITH_GAP),
                   height);
  cairo_fill (cr);
  for (guint i = 0; i < bars; i++)
    {
      int left = (int) (i * step);
      int right = (int) ((i + 1) * step) - (step >= NARROWEST_WITH_GAP);
      int rise = STUB + (int) (MAX (heights[i], 0) / top * (height - STUB));

      if (i == current)
        set_colour (cr, theme->accent, 1);
      else
        set_colour (cr, theme->ink, heights[i] < 0 ? 0.15F : 0.35F);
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
          ? bw_editor_rating (editor, bw_collection_get (bw_editor_collection (editor), index))
          : NULL;

  if (!rating || rating->verdict != BW_VERDICT_SOLVABLE)
    return FALSE;

  const BwFigures *figures = &rating->figures;
  g_autofree char *text = g_strdup_printf (
      _("Level %u: difficulty %.1f (pushes: %u, moves: %u, box lines: %u, box changes: %u)"),
         index + 1, rating->difficulty, figures->pushes, figures->moves, figures->box_lines,
         figures->box_changes);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
update (GtkWidget *plot, BwEditor *editor)
{
  gtk_widget_queue_draw (plot);
}

GtkWidget *
bw_difficulty_plot_new (BwEditor *editor)
{
  GtkWidget *plot = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "has-tooltip",
                                  TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (plot), draw, NULL, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), plot);
  gtk_widget_add_controller (plot, GTK_EVENT_CONTROLLER (click));
  g_signal_connect (plot, "query-tooltip", G_CALLBACK (on_tooltip), NULL);
  bw_set_accessible_name (plot, _("Estimated difficulty along the collection"));
  bw_redraw_with_theme (plot);
  bw_panel_follow (plot, editor, BW_CHANGE_COLLECTION | BW_CHANGE_SWITCH | BW_CHANGE_VERDICT,
                   update);
  return plot;
}
