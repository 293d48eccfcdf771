/* PNG, JPEG and BMP pictures from outside. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* By the first bytes. */
gboolean bw_image_is_picture (const guint8 *data, gsize size);
/* The same of a local file; FALSE if it cannot be read. */
gboolean bw_file_is_picture (GFile *file);
/* Reads a file, unless it is too large to be a picture of `most_pixels`. */
GBytes *bw_image_read (GFile *file, const char *name, guint most_pixels, GError **error);
/* Returns an ARGB32 surface. One with too many pixels is refused by its header, with
 * BW_ERROR_LIMIT. `name` is for messages. */
cairo_surface_t *bw_image_decode (GBytes *bytes, const char *name, guint most_pixels,
                                  GError **error);

static inline guint32 *
bw_image_row (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image)
                      + (gsize) y * cairo_image_surface_get_stride (image));
}

/* The largest difference in a channel, from 0 to 255. */
static inline int
bw_pixel_difference (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 32; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return most;
}
