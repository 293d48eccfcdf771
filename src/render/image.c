#include "render/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "render/bmp.h"

enum
{
  MOST_SIDE = 32767, /* cairo's */
  MOST_BYTES_A_PIXEL = 5,
  CHUNK = 1 << 16
};

typedef struct
{
  const char *type; /* gdk-pixbuf's name; NULL for no picture */
  gint64 width, height;
} Header;

static gint64
big_endian (const guint8 *at, int count)
{
  gint64 value = 0;

  for (int i = 0; i < count; i++)
    value = value << 8 | at[i];
  return value;
}

/* The size is in the first start-of-frame segment. */
static Header
read_jpeg_header (const guint8 *data, gsize size)
{
  for (gsize at = 2; at + 9 <= size;)
    {
      guint8 marker = data[at + 1];

      if (data[at] != 0xff || marker == 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd9))
        at++;
      else if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
        return (Header){ "jpeg", big_endian (data + at + 7, 2), big_endian (data + at + 5, 2) };
      else
        at += 2 + (gsize) big_endian (data + at + 2, 2);
    }
  return (Header){ "jpeg" };
}

static Header
read_header (const guint8 *data, gsize size)
{
  if (size >= 24 && memcmp (data, "\x89PNG\r\n\x1a\n", 8) == 0)
    return (Header){ "png", big_endian (data + 16, 4), big_endian (data + 20, 4) };
  if (size >= 3 && memcmp (data, "\xff\xd8\xff", 3) == 0)
    return read_jpeg_header (data, size);

  Header header = { "bmp" };

  return bw_bmp_measure (data, size, &header.width, &header.height) ? header : (Header){ NULL };
}

gboolean
bw_image_is_picture (const guint8 *data, gsize size)
{
  return read_header (data, size).type != NULL;
}

gboolean
bw_file_is_picture (GFile *file)
{
  guint8 start[32];
  gsize count = 0;
  /* Reading a pipe would wait, and take its start away. */
  gboolean is_plain =
      g_file_is_native (file)
      && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
  g_autoptr (GInputStream) stream =
      is_plain ? G_INPUT_STREAM (g_file_read (file, NULL, NULL)) : NULL;

  return stream && g_input_stream_read_all (stream, start, sizeof start, &count, NULL, NULL)
         && bw_image_is_picture (start, count);
}

static gboolean
check_header (Header header, const char *name, guint most_pixels, GError **error)
{
  if (!header.type)
    g_set_error (error, BW_ERROR, BW_ERROR_DAMAGED, _ ("%s: This is no PNG, JPEG or BMP picture"),
                 name);
  else if (header.width > MOST_SIDE || header.height > MOST_SIDE
           || header.width * header.height > most_pixels)
    g_set_error (
        error, BW_ERROR, BW_ERROR_LIMIT,
        _ ("%s: The picture is too large: it has %u × %u pixels, and the limit is %u million"),
        name, (guint) header.width, (guint) header.height, most_pixels / 1000000);
  else
    return TRUE;
  return FALSE;
}

GBytes *
bw_image_read (GFile *file, const char *name, guint most_pixels, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, NULL, error));
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (gsize count = CHUNK; stream && count == CHUNK;)
    {
      guint start = bytes->len;

      g_byte_array_set_size (bytes, start + CHUNK);
      if (!g_input_stream_read_all (stream, bytes->data + start, CHUNK, &count, NULL, error))
        return NULL;
      g_byte_array_set_size (bytes, start + count);
      if (start == 0
          && !check_header (read_header (bytes->data, bytes->len), name, most_pixels, error))
        return NULL;
      if (bytes->len / MOST_BYTES_A_PIXEL > most_pixels)
        {
          g_set_error (error, BW_ERROR, BW_ERROR_LIMIT,
                       _ ("%s: The file is too large for a picture"), name);
          return NULL;
        }
    }
  return stream ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static cairo_surface_t *
to_surface (const GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, gdk_pixbuf_get_height (pixbuf));

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = bw_image_row (image, y);

      for (int x = 0; x < width; x++, from += channels)
        {
          guint32 alpha = channels == 4 ? from[3] : 255;

          to[x] = alpha << 24 | (from[0] * alpha + 127) / 255 << 16
                  | (from[1] * alpha + 127) / 255 << 8 | (from[2] * alpha + 127) / 255;
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
load (const char *type, GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, error);
  gboolean is_read = loader && gdk_pixbuf_loader_write_bytes (loader, bytes, error)
                     && gdk_pixbuf_loader_close (loader, error);
  GdkPixbuf *stored = is_read ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  g_autoptr (GdkPixbuf) upright = stored ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;

  return upright ? to_surface (upright) : NULL;
}

cairo_surface_t *
bw_image_decode (GBytes *bytes, const char *name, guint most_pixels, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Header header = read_header (data, size);

  if (!check_header (header, name, most_pixels, error))
    return NULL;

  g_autoptr (GError) cause = NULL;
  cairo_surface_t *image = NULL;

  if (header.width * header.height > 0)
    image = g_str_equal (header.type, "bmp") ? bw_bmp_decode (data, size, &cause)
                                             : load (header.type, bytes, &cause);
  if (image && cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    return image;
  g_clear_pointer (&image, cairo_surface_destroy);
  g_set_error (error, BW_ERROR, BW_ERROR_DAMAGED, _ ("%s: The picture is damaged: %s"), name,
               cause ? cause->message : _ ("It has no pixels"));
  return NULL;
}
