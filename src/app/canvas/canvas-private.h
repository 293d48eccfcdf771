#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/motion.h"

typedef enum
{
  BW_DRAG_NONE,
  BW_DRAG_TOOL,
  BW_DRAG_PAN
} BwDrag;

struct _BwCanvas
{
  GtkWidget parent;
  BwEditor *editor;

  BwViewport view;
  gboolean fitting, grid;
  BwBoardLayer *layer;
  gboolean tiles_are_stale;
  BwMotion motion;
  guint tick;
  gboolean cursor_is_hidden; /* while the mouse is at work */

  BwDrag drag;
  double pointer_x, pointer_y; /* as last seen */
  int pinch_size;
  double wheel; /* a touchpad's scrolling adds up to notches */
};

void bw_canvas_add_controllers (BwCanvas *self);
void bw_canvas_draw (GtkWidget *widget, GtkSnapshot *snapshot);
void bw_canvas_draw_assistant (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme);
/* The shown map's place among the viewport's cells. */
BwRect bw_canvas_board (BwCanvas *self);
void bw_canvas_zoom_at (BwCanvas *self, int size, double x, double y);
void bw_canvas_pan (BwCanvas *self, double dx, double dy);
