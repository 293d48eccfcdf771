/* Draws the Chinese names of the six pens from built-in strokes, for machines that have no Chinese
 * font. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Draws `name` with cairo's current source, in a square of `size` at the origin. Returns FALSE, and
 * draws nothing, if it is not a pen's name. */
gboolean bw_draw_pen_name (cairo_t *cr, const char *name, double size);
