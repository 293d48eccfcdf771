/* BMP pictures, for which newer builds of gdk-pixbuf have no loader. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* By the first 26 bytes; FALSE if they are not a BMP's. */
gboolean bw_bmp_measure (const guint8 *data, gsize size, gint64 *width, gint64 *height);
/* Returns an ARGB32 surface of that size, which the caller has checked. Errors name no file. */
cairo_surface_t *bw_bmp_decode (const guint8 *data, gsize size, GError **error);
