#include "render/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "core/error.h"

enum
{
  MAX_SIDE = 32767, /* the longest side of a cairo surface */
  MAX_BYTES_PER_PIXEL = 5,
  HEAD_SIZE = 4096, /* enough bytes to tell a file's type */
  CHUNK = 1 << 16
};

/* Returns gdk-pixbuf's name for the type of picture; NULL for anything that we do not read. */
static const char *
find_type (const guint8 *data, gsize size)
{
  static const char *const types[] = { "image/png", "image/jpeg", "image/bmp" };
  /* Only binary data is asked about: a level's title may start like a signature, as "BM" does. */
  g_autofree char *type = size > 0 && memchr (data, 0, MIN (size, HEAD_SIZE))
                              ? g_content_type_guess (NULL, data, size, NULL)
                              : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_strcmp0 (type, types[i]) == 0)
      return types[i] + strlen ("image/");
  return NULL;
}

gboolean
bw_image_is_picture (const guint8 *data, gsize size)
{
  return find_type (data, size) != NULL;
}

gboolean
bw_file_is_picture (GFile *file)
{
  guint8 start[HEAD_SIZE];
  gsize count = 0;
  /* Reading from a pipe would block, and would consume bytes that the real reader needs. */
  gboolean is_regular =
      g_file_is_native (file)
      && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
  g_autoptr (GInputStream) stream =
      is_regular ? G_INPUT_STREAM (g_file_read (file, NULL, NULL)) : NULL;

  return stream && g_input_stream_read_all (stream, start, sizeof start, &count, NULL, NULL)
         && bw_image_is_picture (start, count);
}

static const char *
require_type (const guint8 *data, gsize size, const char *name, GError **error)
{
  const char *type = find_type (data, size);

  if (!type)
    g_set_error (error, BW_ERROR, BW_ERROR_DAMAGED, _ ("%s: This is no PNG, JPEG or BMP picture"),
                 name);
  return type;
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
      if (start == 0 && !require_type (bytes->data, bytes->len, name, error))
        return NULL;
      if (bytes->len / MAX_BYTES_PER_PIXEL > most_pixels)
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

typedef struct
{
  guint most_pixels;
  int width, height; /* as the picture's header gives them */
  gboolean is_exceeded;
} Limit;

/* The loader has read the header and no pixels yet. A size of zero makes it stop there. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Limit *limit)
{
  *limit =
      (Limit){ limit->most_pixels, width, height,
               MAX (width, height) > MAX_SIDE || (gint64) width * height > limit->most_pixels };
  if (limit->is_exceeded)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* Returns the picture turned upright, as a photo's EXIF data asks. */
static GdkPixbuf *
load (GdkPixbufLoader *loader, GBytes *bytes, Limit *limit, GError **error)
{
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), limit);

  gboolean is_read = gdk_pixbuf_loader_write_bytes (loader, bytes, error)
                     && gdk_pixbuf_loader_close (loader, error) && !limit->is_exceeded;
  GdkPixbuf *stored = is_read ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  return stored ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;
}

cairo_surface_t *
bw_image_decode (GBytes *bytes, const char *name, guint most_pixels, GError **error)
{
  const char *type =
      require_type (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name, error);

  if (!type)
    return NULL;

  Limit limit = { most_pixels };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, &cause);
  g_autoptr (GdkPixbuf) pixbuf = loader ? load (loader, bytes, &limit, &cause) : NULL;

  if (pixbuf)
    return to_surface (pixbuf);
  if (limit.is_exceeded)
    g_set_error (
        error, BW_ERROR, BW_ERROR_LIMIT,
        _ ("%s: The picture is too large: it has %u × %u pixels, and the limit is %u million"),
        name, (guint) limit.width, (guint) limit.height, most_pixels / 1000000);
  /* A loader that hands the work to another library may find out only now that it cannot. */
  else if (!loader || g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    g_set_error (error, BW_ERROR, BW_ERROR_REFUSED,
                 _ ("%s: This system has no loader for such a picture; save it as PNG (%s)"), name,
                 cause->message);
  else
    g_set_error (error, BW_ERROR, BW_ERROR_DAMAGED, _ ("%s: The picture is damaged: %s"), name,
                 cause ? cause->message : _ ("It has no pixels"));
  return NULL;
}
