/* The canvas's own state, which its drawing and its input share. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/motion.h"

struct _BwCanvas
{
  GtkWidget parent;
  BwEditor *editor;
  BwViewport view;
  gboolean is_fitting; /* the whole board is kept in view */

  BwBoardLayer *layer;
  gboolean tiles_are_stale;
  BwMotion motion;
  guint tick; /* the callback that advances the motion, or 0 */

  gboolean is_dragging; /* a mouse button or a finger is using the tool */
  gboolean is_panning;
  gboolean cursor_is_hidden;   /* the keyboard's, from a click until the next key that moves it */
  double pointer_x, pointer_y; /* as last seen */
  int pinch_size;              /* of a cell, when the pinch began */
  double wheel;                /* a touchpad's scrolling, until it adds up to a notch of zoom */
};

/* The place of the shown map among the viewport's cells. */
BwRect bw_canvas_board (const BwCanvas *self);
/* Where cells of the current level lie in the widget. */
BwRect bw_canvas_locate_cells (const BwCanvas *self, BwRect cells);
/* Keeps the whole board in view from now on, until the user zooms or pans. */
void bw_canvas_fit (BwCanvas *self);
void bw_canvas_pan (BwCanvas *self, double dx, double dy);
void bw_canvas_zoom_to (BwCanvas *self, int size, double x, double y);

/* Turns mouse, touch and keys into cell events for the editor. */
void bw_canvas_add_controllers (BwCanvas *self);
/* Draws the board, moving pieces, the pen's preview and the cursor. */
void bw_canvas_draw (BwCanvas *self, GtkSnapshot *snapshot);
/* The assistant's part of that: its overlay, the locks, and a preview's changes. */
void bw_canvas_draw_assistant (const BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme);

static inline BwRect
bw_canvas_locate_cell (const BwCanvas *self, BwPoint at)
{
  return bw_canvas_locate_cells (self, (BwRect){ at.x, at.y, 1, 1 });
}
