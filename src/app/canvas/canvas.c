#include <glib/gi18n.h>

#include "app/canvas/canvas-private.h"
#include "app/compat.h"
#include "app/look.h"
#include "app/model/overlay-words.h"

enum
{
  MIN_SIDE = 160
};

G_DEFINE_FINAL_TYPE (BwCanvas, bw_canvas, GTK_TYPE_WIDGET)

BwRect
bw_canvas_board (BwCanvas *self)
{
  const BwLevel *shown = self->editor->shown;

  return (BwRect){ shown->origin.x, shown->origin.y, shown->map->width, shown->map->height };
}

BwRect
bw_canvas_locate (BwCanvas *self, BwPoint cell)
{
  BwPoint at = bw_point_add (cell, self->editor->level->origin);

  return bw_viewport_place (&self->view, (BwRect){ at.x, at.y, 1, 1 });
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  BwCanvas *self = BW_CANVAS (object);

  self->grid = g_value_get_boolean (value);
  self->tiles_are_stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bw_canvas_fit (BwCanvas *self)
{
  self->fitting = TRUE;
  bw_viewport_fit (&self->view, bw_canvas_board (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bw_canvas_pan (BwCanvas *self, double dx, double dy)
{
  self->fitting = FALSE;
  bw_viewport_pan (&self->view, dx, dy, bw_canvas_board (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
bw_canvas_zoom_at (BwCanvas *self, int size, double x, double y)
{
  bw_viewport_zoom (&self->view, size, x, y);
  bw_canvas_pan (self, 0, 0);
}

void
bw_canvas_zoom (BwCanvas *self, int notch)
{
  bw_canvas_zoom_at (self, bw_viewport_next_size (&self->view, notch), self->view.width / 2.0,
                     self->view.height / 2.0);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BwCanvas *self = BW_CANVAS (widget);

  gtk_widget_queue_draw (widget);
  if (bw_motion_advance (&self->motion, gdk_frame_clock_get_frame_time (clock)))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  self->tiles_are_stale = TRUE;
  return G_SOURCE_REMOVE;
}

static void
animate (BwCanvas *self)
{
  gboolean wanted = TRUE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &wanted,
                NULL);
  if (!wanted)
    return;
  bw_motion_start (&self->motion, self->editor->play);
  if (self->motion.n_tracks > 0 && !self->tick)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* For a screen reader: the cell under the cursor, and what the last move did. */
static void
describe (BwCanvas *self, gboolean aloud)
{
  const BwPlay *play = self->editor->play;
  g_autofree char *cell =
      bw_editor_describe_cell (self->editor, play ? play->focus : self->editor->cursor);
  g_autofree char *note = bw_overlay_describe_cell (self->editor->overlay, self->editor->cursor);
  g_autofree char *text =
      play ? g_strjoin ("\n", play->news ? play->news : "", cell, play->tally, NULL)
           : g_strjoin ("\n", cell, note, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_strchug (text), -1);
  if (aloud)
    bw_announce (GTK_WIDGET (self), text);
}

static void
follow (BwCanvas *self, BwChange changes)
{
  BwEditor *editor = self->editor;
  /* The board holds still under the pen, and is fitted again only when it has outgrown the view. */
  gboolean outgrown = (changes & BW_CHANGE_LEVEL)
                      && !bw_viewport_shows (&self->view, bw_rect_grow (bw_canvas_board (self), 1));

  if ((changes & BW_CHANGE_SWITCH) || (self->fitting && outgrown))
    bw_canvas_fit (self);
  else if (editor->play && (changes & (BW_CHANGE_MOVE | BW_CHANGE_MODE)))
    bw_viewport_reveal (&self->view, bw_point_add (editor->level->origin, editor->play->focus));
  else if (changes & BW_CHANGE_CURSOR)
    bw_viewport_reveal (&self->view, bw_point_add (editor->level->origin, editor->cursor));
}

static void
on_changed (BwCanvas *self, BwChange changes)
{
  follow (self, changes);
  if (changes & BW_CHANGE_CURSOR)
    self->cursor_is_hidden = FALSE;
  if (changes & BW_CHANGE_BOARD)
    {
      self->tiles_are_stale = TRUE;
      bw_motion_stop (&self->motion);
    }
  if (self->editor->play && (changes & BW_CHANGE_MOVE))
    animate (self);
  if (changes
      & (BW_CHANGE_CURSOR | BW_CHANGE_MOVE | BW_CHANGE_MODE | BW_CHANGE_LEVEL
         | BW_CHANGE_ASSISTANT))
    describe (self, (changes & (BW_CHANGE_CURSOR | BW_CHANGE_MOVE))
                        && gtk_widget_has_focus (GTK_WIDGET (self)));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BwCanvas *self = BW_CANVAS (widget);

  if (width == self->view.width && height == self->view.height)
    return;
  self->view.width = width;
  self->view.height = height;
  if (self->fitting)
    bw_viewport_fit (&self->view, bw_canvas_board (self));
}

BwCanvas *
bw_canvas_new (BwEditor *editor)
{
  BwCanvas *self = g_object_new (BW_TYPE_CANVAS, "focusable", TRUE, "hexpand", TRUE, "vexpand",
                                 TRUE, "overflow", GTK_OVERFLOW_HIDDEN, "width-request", MIN_SIDE,
                                 "height-request", MIN_SIDE, NULL);

  self->editor = g_object_ref (editor);
  bw_set_accessible_name (GTK_WIDGET (self), _("Board"));
  bw_canvas_add_controllers (self);
  bw_redraw_with_theme (GTK_WIDGET (self));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self, BW_CHANGE_ALL);
  return self;
}

static void
finalize (GObject *object)
{
  BwCanvas *self = BW_CANVAS (object);

  bw_motion_stop (&self->motion);
  bw_board_layer_free (self->layer);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (bw_canvas_parent_class)->finalize (object);
}

static void
bw_canvas_class_init (BwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1, g_param_spec_boolean ("grid", NULL, NULL, TRUE, G_PARAM_WRITABLE));
  widget_class->snapshot = bw_canvas_draw;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bw_canvas_init (BwCanvas *self)
{
  self->view.size = BW_MIN_ZOOM;
  self->layer = bw_board_layer_new ();
  self->grid = TRUE;
}
