/* The widget that shows the board, in both modes. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/editor.h"

#define BW_TYPE_CANVAS (bw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BwCanvas, bw_canvas, BW, CANVAS, GtkWidget)

/* Its property "grid" shows the grid in design mode. */
BwCanvas *bw_canvas_new (BwEditor *editor);

/* Keeps the whole board in view from now on, until the user zooms or pans. */
void bw_canvas_fit (BwCanvas *self);
/* One notch in (+1) or out (-1). */
void bw_canvas_zoom (BwCanvas *self, int notch);
/* Where a cell of the current level lies in the widget. */
BwRect bw_canvas_locate (BwCanvas *self, BwPoint cell);
