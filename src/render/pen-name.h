/* The six pen names as strokes of our own, for machines with no Chinese font. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Strokes `name` in a square of `size` with the current source; FALSE if it is no pen name. */
gboolean bw_draw_pen_name (cairo_t *cr, const char *name, double size);
