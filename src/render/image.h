/* Reads the user's PNG, JPEG and BMP pictures, for skins and for Import, through gdk-pixbuf. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* Whether the bytes start a PNG, JPEG or BMP picture. */
gboolean bw_image_is_picture (const guint8 *data, gsize size);
/* The same for a file. It is FALSE for anything but a readable, regular, local file. */
gboolean bw_file_is_picture (GFile *file);
/* Returns the file's bytes, which the caller owns. Fails if the file is no such picture, or is too
 * large for a picture of `most_pixels`. `name` appears in errors. */
GBytes *bw_image_read (GFile *file, const char *name, guint most_pixels, GError **error);
/* Returns a new ARGB32 surface. It fails with BW_ERROR_LIMIT if the header gives more than
 * `most_pixels`, before any are decoded; with BW_ERROR_REFUSED if the system has no loader for this
 * type; and otherwise with BW_ERROR_DAMAGED. */
cairo_surface_t *bw_image_decode (GBytes *bytes, const char *name, guint most_pixels,
                                  GError **error);

/* Returns the pixels of one row of an ARGB32 surface. */
static inline guint32 *
bw_image_row (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image)
                      + (gsize) y * cairo_image_surface_get_stride (image));
}

/* Returns the largest difference between the two pixels in any channel, from 0 to 255. */
static inline int
bw_pixel_difference (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 32; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return most;
}
