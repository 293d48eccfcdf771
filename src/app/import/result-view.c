#include <glib/gi18n.h>
#include <math.h>

#include "app/compat.h"
#include "app/import/pen-picker.h"
#include "app/import/views.h"
#include "render/tile-cache.h"

enum
{
  MARGIN = 12,
  LARGEST_CELL = 56
};

struct _BwResultView
{
  GtkDrawingArea parent;
  BwImporter *importer;
  BwPoint cursor;
  guint8 highlight;
  GtkPopover *popover;
  BwPenPicker *picker;
};

G_DEFINE_FINAL_TYPE (BwResultView, bw_result_view, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  double x, y, cell;
} Layout;

/* NULL while there is no result. */
static const BwMap *
map_of (BwResultView *self)
{
  return bw_importer_source (self->importer)->import ? bw_importer_page (self->importer)->level->map
                                                     : NULL;
}

static Layout
lay_out (BwResultView *self)
{
  const BwMap *map = map_of (self);
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double fit =
      MIN (MAX (width - 2 * MARGIN, 1) / map->width, MAX (height - 2 * MARGIN, 1) / map->height);
  double cell = fit >= 1 ? MIN (floor (fit), LARGEST_CELL) : fit;

  return (Layout){ floor ((width - cell * map->width) / 2),
                   floor ((height - cell * map->height) / 2), cell };
}

graphene_point_t
bw_result_view_locate (BwResultView *self, BwPoint cell)
{
  Layout layout = lay_out (self);

  return (graphene_point_t){ (float) (layout.x + (cell.x + 0.5) * layout.cell),
                             (float) (layout.y + (cell.y + 0.5) * layout.cell) };
}

static void
add_frame (cairo_t *cr, double cell, BwPoint at)
{
  cairo_rectangle (cr, at.x * cell + 1, at.y * cell + 1, cell - 2, cell - 2);
}

static void
stroke_frames (cairo_t *cr, BwColour colour, double tint)
{
  bw_set_colour (cr, colour, tint);
  cairo_fill_preserve (cr);
  bw_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_marks (BwResultView *self, cairo_t *cr, double cell)
{
  const double tint = 0.25;
  const double corner = 0.4;
  const BwTheme *theme = bw_current_theme ();
  const BwMap *symbols = bw_importer_page (self->importer)->grid->cells;
  const BwProblem *fault =
      bw_problems_first_error (bw_importer_page (self->importer)->checks->problems);

  for (guint i = 0; fault && fault->cells && !self->highlight && i < fault->cells->len; i++)
    add_frame (cr, cell, bw_points_get (fault->cells, i));
  stroke_frames (cr, theme->fault, 0);
  for (int i = 0; self->highlight && i < bw_map_area (symbols); i++)
    if (symbols->cells[i] == self->highlight)
      add_frame (cr, cell, bw_map_point (symbols, i));
  stroke_frames (cr, theme->accent, tint);
  for (int i = 0; i < bw_map_area (symbols); i++)
    {
      BwPoint at = bw_map_point (symbols, i);

      if (!bw_importer_is_corrected (self->importer, at))
        continue;
      cairo_move_to (cr, at.x * cell, at.y * cell);
      cairo_rel_line_to (cr, corner * cell, 0);
      cairo_rel_line_to (cr, -corner * cell, corner * cell);
    }
  cairo_fill (cr);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self))
      || gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    add_frame (cr, cell, self->cursor);
  stroke_frames (cr, theme->ink, 0);
}

/* Draws the grid under the tiles, so that the cells outside the walls can be found too. */
static void
draw_cells (cairo_t *cr, const BwMap *map, double cell)
{
  const double faint = 0.12;

  for (int x = 0; x <= map->width; x++)
    cairo_rectangle (cr, x * cell - (x == map->width), 0, 1, map->height * cell);
  for (int y = 0; y <= map->height; y++)
    cairo_rectangle (cr, 0, y * cell - (y == map->height), map->width * cell, 1);
  bw_set_colour (cr, bw_current_theme ()->ink, faint);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  BwResultView *self = BW_RESULT_VIEW (area);

  if (!map_of (self))
    return;

  Layout layout = lay_out (self);
  int pixels = MAX ((int) layout.cell * gtk_widget_get_scale_factor (GTK_WIDGET (self)), 1);
  g_autoptr (cairo_surface_t) image =
      bw_render_level (bw_importer_page (self->importer)->level, bw_current_theme (), pixels);

  cairo_translate (cr, layout.x, layout.y);
  draw_cells (cr, map_of (self), layout.cell);
  cairo_surface_set_device_scale (image, pixels / layout.cell, pixels / layout.cell);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  draw_marks (self, cr, layout.cell);
}

static void
move_cursor (BwResultView *self, BwPoint to)
{
  const BwMap *map = map_of (self);

  self->cursor = (BwPoint){ CLAMP (to.x, 0, map->width - 1), CLAMP (to.y, 0, map->height - 1) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
announce_cursor (BwResultView *self)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Column %d, row %d: %s"), self->cursor.x + 1, self->cursor.y + 1,
                       bw_block_label (bw_map_get (map_of (self), self->cursor)));

  bw_announce (GTK_WIDGET (self), text);
}

static void
offer_pens (BwResultView *self)
{
  graphene_point_t middle = bw_result_view_locate (self, self->cursor);
  int side = MAX ((int) lay_out (self).cell, 1);

  bw_pen_picker_set_role (self->picker, bw_map_get (map_of (self), self->cursor));
  gtk_popover_set_pointing_to (
      self->popover,
      &(GdkRectangle){ (int) middle.x - side / 2, (int) middle.y - side / 2, side, side });
  gtk_popover_popup (self->popover);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static void
on_picked (BwResultView *self, guint role)
{
  if (map_of (self))
    bw_importer_correct (self->importer, self->cursor, role);
}

static gboolean
find_cell (BwResultView *self, double x, double y, BwPoint *at)
{
  if (!map_of (self))
    return FALSE;

  Layout layout = lay_out (self);

  *at = (BwPoint){ (int) floor ((x - layout.x) / layout.cell),
                   (int) floor ((y - layout.y) / layout.cell) };
  return bw_map_contains (map_of (self), *at);
}

static void
point_at (BwResultView *self, const BwPoint *cell)
{
  g_signal_emit_by_name (self, "pointed", cell);
}

static void
on_leave (BwResultView *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    point_at (self, NULL);
}

static void
on_motion (BwResultView *self, double x, double y)
{
  BwPoint at;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    point_at (self, find_cell (self, x, y, &at) ? &at : NULL);
}

static void
on_click (BwResultView *self, int count, double x, double y)
{
  BwPoint at;

  if (!find_cell (self, x, y, &at))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_cursor (self, at);
  offer_pens (self);
}

static gboolean
on_key (BwResultView *self, guint key, guint code, GdkModifierType modifiers)
{
  BwPoint step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                   (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  BwCellRole role = bw_role_from_key (key);

  if (!map_of (self) || gtk_widget_get_visible (GTK_WIDGET (self->popover))
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (step.x || step.y)
    move_cursor (self, (BwPoint){ self->cursor.x + step.x, self->cursor.y + step.y });
  else if (role != BW_NO_ROLE || key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    bw_importer_correct (self->importer, self->cursor, role);
  else if (key == GDK_KEY_space)
    offer_pens (self);
  else
    return GDK_EVENT_PROPAGATE;
  point_at (self, &self->cursor);
  announce_cursor (self);
  return GDK_EVENT_STOP;
}

static void
on_changed (BwResultView *self)
{
  if (map_of (self))
    move_cursor (self, self->cursor);
}

void
bw_result_view_highlight (BwResultView *self, guint symbol)
{
  self->highlight = symbol;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

BwResultView *
bw_result_view_new (BwImporter *importer)
{
  BwResultView *self = g_object_new (BW_TYPE_RESULT_VIEW, "focusable", TRUE, NULL);

  self->importer = importer;
  bw_follow (importer, "changed", on_changed, self);
  return self;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (bw_result_view_parent_class)->size_allocate (widget, width, height, baseline);
  gtk_popover_present (BW_RESULT_VIEW (widget)->popover);
}

static void
dispose (GObject *object)
{
  BwResultView *self = BW_RESULT_VIEW (object);

  if (self->popover)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->popover)));
  G_OBJECT_CLASS (bw_result_view_parent_class)->dispose (object);
}

static void
bw_result_view_class_init (BwResultViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "board");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               BW_RESOURCES "/result-view.ui");
  BW_BIND_CALLBACKS (klass, on_click, on_motion, on_leave, on_key);
  bw_signal_new (BW_TYPE_RESULT_VIEW, "pointed", G_TYPE_POINTER);
}

static void
add_popover (BwResultView *self)
{
  self->picker = bw_pen_picker_new (_ ("This cell"));
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", self->picker, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->popover), GTK_WIDGET (self));
  bw_follow (self->picker, "picked", on_picked, self);
  bw_follow (self->popover, "closed", gtk_widget_queue_draw, self);
  /* A click or a digit closes the popover. An arrow key only moves on to the next pen. */
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->picker)); button;
       button = gtk_widget_get_next_sibling (button))
    bw_follow (button, "clicked", gtk_popover_popdown, self->popover);
}

static void
bw_result_view_init (BwResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_popover (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  bw_redraw_with_theme (GTK_WIDGET (self));
}
