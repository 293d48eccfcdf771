/* Turns a cairo surface into the bytes of a file. The caller owns the bytes that are returned. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t bw_surface_append (void *bytes, const unsigned char *data, unsigned int length);
/* Finishes a surface that writes to `bytes`, and returns a copy of them. Fails if cairo had an
 * error. */
GBytes *bw_surface_finish (cairo_surface_t *surface, GByteArray *bytes, GError **error);
/* Returns the surface as a PNG file. This finishes the surface, so nothing more can be drawn on
 * it. */
GBytes *bw_surface_encode_png (cairo_surface_t *surface, GError **error);
