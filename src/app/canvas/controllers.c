/* The mouse, touch and keys on the canvas. */
#include <math.h>

#include "app/canvas/canvas-private.h"
#include "editor/action.h"
#include "editor/input.h"

enum
{
  WHEEL_PIXELS = 48
};

static BwPoint
cell_at (BwCanvas *self, double x, double y)
{
  return bw_point_subtract (bw_viewport_cell_at (&self->view, x, y),
                            bw_editor_level (self->editor)->origin);
}

static void
point_at (BwCanvas *self, double x, double y)
{
  BwPoint cell = cell_at (self, x, y);

  self->pointer_x = x;
  self->pointer_y = y;
  bw_editor_set_pointer (self->editor, &cell);
}

static void
on_motion (BwCanvas *self, double x, double y)
{
  /* GTK repeats the last position after a redraw, which must not take over from the keyboard. */
  if (!self->is_panning && !self->is_dragging && (x != self->pointer_x || y != self->pointer_y))
    point_at (self, x, y);
}

static void
on_leave (BwCanvas *self)
{
  bw_editor_set_pointer (self->editor, NULL);
}

static BwBrushMode
paint_mode (GdkModifierType state)
{
  return state & GDK_SHIFT_MASK ? BW_BRUSH_SLIDE : BW_BRUSH_PAINT;
}

static void
on_drag_begin (BwCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (self, x, y);
  if (button > GDK_BUTTON_SECONDARY)
    return;
  self->cursor_is_hidden = TRUE;
  self->is_panning = button == GDK_BUTTON_MIDDLE || (state & GDK_CONTROL_MASK);
  self->is_dragging = !self->is_panning;
  if (self->is_panning)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  else
    bw_editor_press (self->editor, cell_at (self, x, y),
                     button == GDK_BUTTON_SECONDARY ? BW_BRUSH_ERASE : paint_mode (state));
}

/* GTK delivers one motion for each frame. The shape of a quick curve is in the motions that it held
 * back. */
static void
drag_through_history (BwCanvas *self, GdkEvent *event, double x, double y)
{
  guint count = 0;
  g_autofree GdkTimeCoord *history = event && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
                                         ? gdk_event_get_history (event, &count)
                                         : NULL;
  double event_x = 0;
  double event_y = 0;

  if (!history || !gdk_event_get_position (event, &event_x, &event_y))
    return;
  for (guint i = 0; i < count; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      bw_editor_drag (self->editor,
                      cell_at (self, history[i].axes[GDK_AXIS_X] + x - event_x,
                               history[i].axes[GDK_AXIS_Y] + y - event_y),
                      TRUE);
}

static void
on_drag_update (BwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  x += dx;
  y += dy;
  if (self->is_panning)
    bw_canvas_pan (self, x - self->pointer_x, y - self->pointer_y);
  else if (self->is_dragging)
    {
      drag_through_history (
          self, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)), x, y);
      bw_editor_drag (self->editor, cell_at (self, x, y), FALSE);
    }
  else
    return;
  point_at (self, x, y);
}

static void
end_drag (BwCanvas *self)
{
  self->is_panning = self->is_dragging = FALSE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_drag_end (BwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (self->is_dragging)
    bw_editor_release (self->editor);
  end_drag (self);
  /* A finger that lifts points at nothing. */
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)))
    on_leave (self);
}

static void
on_drag_cancel (BwCanvas *self)
{
  if (self->is_dragging)
    bw_editor_cancel (self->editor);
  end_drag (self);
}

/* A second finger turns the stroke that the first began into a pan. */
static void
on_pinch_begin (BwCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  on_drag_cancel (self);
  on_leave (self);
  self->pinch_size = self->view.size;
  gtk_gesture_get_bounding_box_center (gesture, &self->pointer_x, &self->pointer_y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch_update (BwCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double x = 0;
  double y = 0;

  if (!gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;
  bw_canvas_pan (self, x - self->pointer_x, y - self->pointer_y);
  bw_canvas_zoom_to (self,
                     (int) round (self->pinch_size
                                  * gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (gesture))),
                     x, y);
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
on_scroll (BwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double unit =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (state & GDK_CONTROL_MASK)
    {
      self->wheel += dy * unit / WHEEL_PIXELS;
      while (fabs (self->wheel) >= 1)
        {
          int notch = self->wheel < 0 ? 1 : -1;

          bw_canvas_zoom_to (self, bw_viewport_next_size (&self->view, notch), self->pointer_x,
                             self->pointer_y);
          self->wheel += notch;
        }
    }
  else if (state & GDK_SHIFT_MASK)
    bw_canvas_pan (self, -dy * unit, -dx * unit);
  else
    bw_canvas_pan (self, -dx * unit, -dy * unit);
  point_at (self, self->pointer_x, self->pointer_y);
  return GDK_EVENT_STOP;
}

static BwDirection
direction_of (guint key, gboolean with_letters)
{
  static const guint keys[BW_N_DIRECTIONS][3] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
    { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
    { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s },
  };
  BwDirection d = 0;

  while (d < BW_N_DIRECTIONS && key != keys[d][0] && key != keys[d][1]
         && !(with_letters && gdk_keyval_to_lower (key) == keys[d][2]))
    d++;
  return d;
}

static gboolean
deselect (BwEditor *editor)
{
  gboolean had_selection = bw_has_selection (editor);

  bw_editor_set_selection (editor, (BwRect){ 0 });
  return had_selection;
}

static gboolean
on_key (BwCanvas *self, guint key, guint code, GdkModifierType state)
{
  BwEditor *editor = self->editor;
  BwDirection direction = direction_of (key, bw_editor_play (editor) != NULL);
  BwPoint way = bw_point_step ((BwPoint){ 0, 0 }, direction);

  if (direction < BW_N_DIRECTIONS || key == GDK_KEY_space)
    {
      self->cursor_is_hidden = FALSE;
      on_leave (self);
    }
  if (direction < BW_N_DIRECTIONS && (state & GDK_CONTROL_MASK) && !gdk_keyval_to_unicode (key))
    bw_canvas_pan (self, -way.x * WHEEL_PIXELS, -way.y * WHEEL_PIXELS);
  else if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  else if (key == GDK_KEY_Escape)
    return bw_editor_cancel (editor) || deselect (editor);
  else if (self->is_dragging && bw_editor_interaction (editor)
           && bw_editor_interaction (editor)->is_held)
    return GDK_EVENT_STOP;
  else if (direction < BW_N_DIRECTIONS)
    bw_editor_arrow (editor, direction);
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    bw_editor_act_at_cursor (editor, paint_mode (state));
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    bw_editor_act_at_cursor (editor, BW_BRUSH_ERASE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
bw_canvas_add_controllers (BwCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *const all[] = { motion, scroll, keys, drag, pinch };

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "update", G_CALLBACK (on_pinch_update), self);
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), all[i]);
}
