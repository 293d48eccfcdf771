#include <math.h>

#include "app/import/views.h"
#include "editor/import/lattice-edits.h"

enum
{
  MARGIN = 12,
  REACH = 8, /* how near the pointer must be to an edge */
  HANDLE = 4,
  CELLS_AROUND = 1,
  MOST_SAMPLES = 4 /* along each side of a drawn pixel; averaging all pixels would stall */
};

struct _BwPictureView
{
  GtkDrawingArea parent;
  BwImporter *importer;
  gboolean shows_whole;
  BwRect mark;             /* one cell, or empty */
  cairo_rectangle_t focus; /* the part of the picture that must be in view */
  cairo_surface_t *scaled; /* what is in view, at the screen's size; or NULL */

  /* The drag in progress. One that holds no edge draws a new grid. */
  gboolean is_dragging;
  BwEdges edges;
  BwLattice dragged;
};

G_DEFINE_FINAL_TYPE (BwPictureView, bw_picture_view, GTK_TYPE_DRAWING_AREA)

static void
paint_part (cairo_t *cr, cairo_surface_t *image, const cairo_rectangle_t *part, double width,
            double height, cairo_filter_t filter)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_scale (cr, width / part->width, height / part->height);
  cairo_set_source_surface (cr, image, -part->x, -part->y);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
bw_paint_picture_part (cairo_t *cr, cairo_surface_t *picture, const cairo_rectangle_t *part,
                       int width, int height)
{
  /* A worker may be reading the picture, so cairo gets a surface of its own over the pixels. */
  g_autoptr (cairo_surface_t) pixels = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (picture), CAIRO_FORMAT_ARGB32,
      cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture),
      cairo_image_surface_get_stride (picture));

  if (part->width <= MOST_SAMPLES * width)
    paint_part (cr, pixels, part, width, height, CAIRO_FILTER_GOOD);
  else
    {
      cairo_rectangle_t all = { 0, 0, MOST_SAMPLES * width, MOST_SAMPLES * height };
      g_autoptr (cairo_surface_t) samples =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) all.width, (int) all.height);
      g_autoptr (cairo_t) sampler = cairo_create (samples);

      paint_part (sampler, pixels, part, all.width, all.height, CAIRO_FILTER_FAST);
      paint_part (cr, samples, &all, width, height, CAIRO_FILTER_GOOD);
    }
  cairo_surface_finish (pixels);
}

static cairo_rectangle_t
bounds_of (const BwLattice *lattice, int more_cells)
{
  return (cairo_rectangle_t){ lattice->x - more_cells * lattice->cell_width,
                              lattice->y - more_cells * lattice->cell_height,
                              (lattice->columns + 2 * more_cells) * lattice->cell_width,
                              (lattice->rows + 2 * more_cells) * lattice->cell_height };
}

/* The widget's pixels for one of the picture's. */
static double
zoom_of (BwPictureView *self)
{
  return MIN (MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN, 1) / self->focus.width,
              MAX (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * MARGIN, 1) / self->focus.height);
}

/* The part of the picture under the whole widget. */
static cairo_rectangle_t
view_of (BwPictureView *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) / zoom_of (self);
  double height = gtk_widget_get_height (GTK_WIDGET (self)) / zoom_of (self);

  return (cairo_rectangle_t){ self->focus.x + (self->focus.width - width) / 2,
                              self->focus.y + (self->focus.height - height) / 2, width, height };
}

graphene_point_t
bw_picture_view_locate (BwPictureView *self, double x, double y)
{
  cairo_rectangle_t view = view_of (self);

  return (graphene_point_t){ (float) ((x - view.x) * zoom_of (self)),
                             (float) ((y - view.y) * zoom_of (self)) };
}

static cairo_rectangle_t
place_of (BwPictureView *self, const BwLattice *lattice)
{
  cairo_rectangle_t bounds = bounds_of (lattice, 0);
  graphene_point_t corner = bw_picture_view_locate (self, bounds.x, bounds.y);

  return (cairo_rectangle_t){ corner.x, corner.y, bounds.width * zoom_of (self),
                              bounds.height * zoom_of (self) };
}

static void
forget_scaled (BwPictureView *self)
{
  g_clear_pointer (&self->scaled, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fit (BwPictureView *self)
{
  const BwLattice *lattice = bw_importer_lattice (self->importer);
  BwPoint size = bw_importer_picture_size (self->importer);
  cairo_rectangle_t whole = { 0, 0, size.x, size.y };
  cairo_rectangle_t grid = lattice ? bounds_of (lattice, 0) : whole;
  cairo_rectangle_t near =
      lattice && !self->shows_whole ? bounds_of (lattice, CELLS_AROUND) : whole;
  double left = MIN (MAX (near.x, 0), grid.x);
  double top = MIN (MAX (near.y, 0), grid.y);

  self->focus =
      (cairo_rectangle_t){ left, top,
                           MAX (MIN (near.x + near.width, size.x), grid.x + grid.width) - left,
                           MAX (MIN (near.y + near.height, size.y), grid.y + grid.height) - top };
  forget_scaled (self);
}

/* The view stays as it is while the grid is edited, unless the grid leaves it. */
static void
on_changed (BwPictureView *self)
{
  const BwLattice *lattice = bw_importer_lattice (self->importer);
  cairo_rectangle_t place = lattice ? place_of (self, lattice) : (cairo_rectangle_t){ 0 };

  if (!self->is_dragging
      && (place.x < 0 || place.y < 0
          || place.x + place.width > gtk_widget_get_width (GTK_WIDGET (self))
          || place.y + place.height > gtk_widget_get_height (GTK_WIDGET (self))))
    fit (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bw_picture_view_show_whole (BwPictureView *self, gboolean shows_whole)
{
  self->shows_whole = shows_whole;
  fit (self);
}

void
bw_picture_view_mark (BwPictureView *self, const BwPoint *cell)
{
  BwRect mark = cell ? (BwRect){ cell->x, cell->y, 1, 1 } : (BwRect){ 0 };

  if (memcmp (&mark, &self->mark, sizeof mark) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->mark = mark;
}

static void
draw_picture (BwPictureView *self, cairo_t *cr, int width, int height)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (!self->scaled)
    {
      cairo_rectangle_t view = view_of (self);

      self->scaled =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
      cairo_surface_set_device_scale (self->scaled, scale, scale);

      g_autoptr (cairo_t) own = cairo_create (self->scaled);

      bw_paint_picture_part (own, bw_importer_source (self->importer)->picture, &view, width,
                             height);
    }
  cairo_set_source_surface (cr, self->scaled, 0, 0);
  cairo_paint (cr);
}

/* Light on dark, to be seen on any picture. */
static void
draw_lines (cairo_t *cr, const cairo_rectangle_t *place, const BwLattice *lattice)
{
  const double shade = 0.25;
  const double light = 0.6;

  for (int i = 1; i < lattice->columns; i++)
    {
      cairo_move_to (cr, floor (place->x + place->width * i / lattice->columns) + 0.5, place->y);
      cairo_rel_line_to (cr, 0, place->height);
    }
  for (int i = 1; i < lattice->rows; i++)
    {
      cairo_move_to (cr, place->x, floor (place->y + place->height * i / lattice->rows) + 0.5);
      cairo_rel_line_to (cr, place->width, 0);
    }
  cairo_set_source_rgba (cr, 0, 0, 0, shade);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, light);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_frame (cairo_t *cr, const cairo_rectangle_t *place)
{
  BwColour accent = bw_theme_get (FALSE, FALSE)->accent;

  cairo_set_line_width (cr, 2);
  bw_set_colour (cr, accent, 1);
  cairo_rectangle (cr, round (place->x), round (place->y), round (place->width),
                   round (place->height));
  cairo_stroke (cr);
  for (int row = 0; row <= 2; row++)
    for (int column = 0; column <= 2; column += 1 + (row == 1))
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, place->x + place->width * column / 2, place->y + place->height * row / 2,
                   HANDLE + 1, 0, 2 * G_PI);
      }
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  bw_set_colour (cr, accent, 1);
  cairo_stroke (cr);
}

static void
draw_mark (BwPictureView *self, cairo_t *cr, const BwLattice *lattice)
{
  BwLattice cell = bw_lattice_part (*lattice, self->mark);
  cairo_rectangle_t place = place_of (self, &cell);

  cairo_rectangle (cr, round (place.x) - 1, round (place.y) - 1, round (place.width) + 2,
                   round (place.height) + 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  bw_set_colour (cr, bw_theme_get (FALSE, FALSE)->accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  const double veil = 0.55;
  BwPictureView *self = BW_PICTURE_VIEW (area);
  const BwLattice *lattice =
      self->is_dragging ? &self->dragged : bw_importer_lattice (self->importer);

  draw_picture (self, cr, width, height);
  if (!lattice)
    return;

  cairo_rectangle_t place = place_of (self, lattice);

  cairo_rectangle (cr, 0, 0, width, height);
  cairo_rectangle (cr, place.x, place.y, place.width, place.height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  bw_set_colour (cr, bw_current_theme ()->backdrop, veil);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  draw_lines (cr, &place, lattice);
  draw_frame (cr, &place);
  if (self->mark.width > 0 && !self->is_dragging)
    draw_mark (self, cr, lattice);
}

static BwEdges
find_edges (BwPictureView *self, double x, double y)
{
  const BwLattice *lattice = bw_importer_lattice (self->importer);

  if (!lattice)
    return 0;

  cairo_rectangle_t place = place_of (self, lattice);
  double left = x - place.x;
  double top = y - place.y;
  double right = place.width - left;
  double bottom = place.height - top;
  BwEdges edges = 0;

  if (MIN (MIN (left, right), MIN (top, bottom)) < -REACH)
    return 0;
  if (MIN (left, right) < REACH)
    edges |= left < right ? BW_EDGE_LEFT : BW_EDGE_RIGHT;
  if (MIN (top, bottom) < REACH)
    edges |= top < bottom ? BW_EDGE_TOP : BW_EDGE_BOTTOM;
  return edges ? edges : BW_EDGE_ALL;
}

static void
on_motion (BwPictureView *self, double x, double y)
{
  static const char *const cursors[BW_EDGE_ALL + 1] = {
    [0] = "crosshair",
    [BW_EDGE_LEFT] = "ew-resize",
    [BW_EDGE_RIGHT] = "ew-resize",
    [BW_EDGE_TOP] = "ns-resize",
    [BW_EDGE_BOTTOM] = "ns-resize",
    [BW_EDGE_LEFT | BW_EDGE_TOP] = "nwse-resize",
    [BW_EDGE_RIGHT | BW_EDGE_BOTTOM] = "nwse-resize",
    [BW_EDGE_RIGHT | BW_EDGE_TOP] = "nesw-resize",
    [BW_EDGE_LEFT | BW_EDGE_BOTTOM] = "nesw-resize",
    [BW_EDGE_ALL] = "move",
  };

  if (!self->is_dragging)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursors[find_edges (self, x, y)]);
}

static void
on_drag_begin (BwPictureView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->edges = find_edges (self, x, y);
}

static void
on_drag_update (BwPictureView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const BwLattice *lattice = bw_importer_lattice (self->importer);
  BwPoint size = bw_importer_picture_size (self->importer);
  BwLattice old = lattice ? *lattice : bw_lattice_suggest (size);
  cairo_rectangle_t view = view_of (self);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  double zoom = zoom_of (self);
  double x = 0;
  double y = 0;

  /* A click that slips by a few pixels must not move the grid, since that drops the corrections. */
  if (!self->is_dragging && hypot (dx, dy) < (self->edges ? HANDLE : 2 * REACH))
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (!self->edges)
    old = (BwLattice){ view.x + MIN (x, x + dx) / zoom,
                       view.y + MIN (y, y + dy) / zoom,
                       fabs (dx) / zoom / old.columns,
                       fabs (dy) / zoom / old.rows,
                       old.columns,
                       old.rows };
  self->is_dragging = TRUE;
  self->dragged = bw_lattice_drag (
      &old,
      (BwLatticeDrag){ self->edges, dx / zoom, dy / zoom, (modifiers & GDK_CONTROL_MASK) != 0 },
      size);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (BwPictureView *self)
{
  if (!self->is_dragging)
    return;
  self->is_dragging = FALSE;
  bw_importer_set_lattice (self->importer, &self->dragged);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key (BwPictureView *self, guint key, guint code, GdkModifierType modifiers)
{
  const BwLattice *lattice = bw_importer_lattice (self->importer);
  BwLatticeDrag drag = { BW_EDGE_ALL, (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                         (key == GDK_KEY_Down) - (key == GDK_KEY_Up),
                         (modifiers & GDK_CONTROL_MASK) != 0 };

  if (!lattice || self->is_dragging || (drag.dx == 0 && drag.dy == 0))
    return GDK_EVENT_PROPAGATE;
  if (drag.adds_cells != ((modifiers & GDK_SHIFT_MASK) != 0))
    drag.edges = BW_EDGE_RIGHT | BW_EDGE_BOTTOM;
  if (drag.adds_cells)
    {
      drag.dx *= lattice->cell_width;
      drag.dy *= lattice->cell_height;
    }

  BwLattice next = bw_lattice_drag (lattice, drag, bw_importer_picture_size (self->importer));

  bw_importer_set_lattice (self->importer, &next);
  return GDK_EVENT_STOP;
}

BwPictureView *
bw_picture_view_new (BwImporter *importer)
{
  BwPictureView *self = g_object_new (BW_TYPE_PICTURE_VIEW, "focusable", TRUE, NULL);

  self->importer = importer;
  bw_follow (importer, "changed", on_changed, self);
  fit (self);
  return self;
}

static void
finalize (GObject *object)
{
  cairo_surface_destroy (BW_PICTURE_VIEW (object)->scaled);
  G_OBJECT_CLASS (bw_picture_view_parent_class)->finalize (object);
}

static void
bw_picture_view_class_init (BwPictureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "board");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               BW_RESOURCES "/picture-view.ui");
  BW_BIND_CALLBACKS (klass, forget_scaled, on_drag_begin, on_drag_update, on_drag_end, on_motion,
                     on_key);
}

static void
bw_picture_view_init (BwPictureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  bw_redraw_with_theme (GTK_WIDGET (self));
}
