/* The widget that shows the board, in design and in the playtest. */
#pragma once

#include <gtk/gtk.h>

#include "editor/editor.h"

#define BW_TYPE_CANVAS (bw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BwCanvas, bw_canvas, BW, CANVAS, GtkWidget)

BwCanvas *bw_canvas_new (BwEditor *editor);
/* One notch in (+1) or out (-1); 0 keeps the whole board in view, until the user zooms or pans. */
void bw_canvas_zoom (BwCanvas *self, int notch);
