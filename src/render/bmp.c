#include "render/bmp.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boxes/geometry.h"
#include "core/error.h"
#include "render/painter.h"

/* Offsets in the file. The oldest header has sides of two bytes, and ends after the depth. */
enum
{
  AT_PIXELS = 10,
  AT_HEADER = 14,
  AT_WIDTH = 18,
  AT_OLD_HEIGHT = 20,
  AT_HEIGHT = 22,
  AT_OLD_DEPTH = 24,
  AT_DEPTH = 28,
  AT_METHOD = 30,
  AT_MASKS = 54
};

/* Sizes of headers. */
enum
{
  OLD_HEADER = 12,
  PLAIN_HEADER = 40,
  ALPHA_HEADER = 56,
  OS2_HEADER = 64 /* which numbers its methods otherwise */
};

typedef enum
{
  PLAIN,
  RUNS_8,
  RUNS_4,
  FIELDS,
  ALPHA_FIELDS = 6
} Method;

/* What follows a run of no pixels. */
enum
{
  END_OF_ROW,
  END_OF_PICTURE,
  JUMP
};

enum
{
  RED,
  GREEN,
  BLUE,
  ALPHA,
  N_CHANNELS
};

#define OPAQUE 0xff000000U

typedef struct
{
  guint32 mask, most; /* the second is the first, moved to the lowest bits */
  int shift;
} Channel;

typedef struct
{
  const guint8 *data;
  gsize size;
  guint32 header, method;
  int width, height, depth;
  gboolean is_top_down;
  guint32 palette[256];
  Channel channels[N_CHANNELS];
  guint8 *pixels;
  gsize stride;
} Bmp;

/* Bytes past the end count as zero. */
static guint32
read_number (const Bmp *bmp, gsize at, int count)
{
  guint32 value = 0;

  while (count-- > 0)
    value = value << 8 | (at + count < bmp->size ? bmp->data[at + count] : 0);
  return value;
}

gboolean
bw_bmp_measure (const guint8 *data, gsize size, gint64 *width, gint64 *height)
{
  const Bmp bmp = { data, size };
  guint32 header = read_number (&bmp, AT_HEADER, 4);

  /* A text may begin with these letters too, but has no small size of a header after them. */
  if (size < AT_HEADER + OLD_HEADER || memcmp (data, "BM", 2) != 0 || header > G_MAXUINT8)
    return FALSE;
  *width = read_number (&bmp, AT_WIDTH, header == OLD_HEADER ? 2 : 4);
  *height = header == OLD_HEADER ? read_number (&bmp, AT_OLD_HEIGHT, 2)
                                 : ABS ((gint64) (gint32) read_number (&bmp, AT_HEIGHT, 4));
  return TRUE;
}

static void
read_palette (Bmp *bmp, gsize pixels_at)
{
  gsize entry = bmp->header == OLD_HEADER ? 3 : 4;

  for (gsize i = 0, at = AT_HEADER + bmp->header; i < G_N_ELEMENTS (bmp->palette); i++, at += entry)
    bmp->palette[i] = OPAQUE | (at + entry <= pixels_at ? read_number (bmp, at, 3) : 0);
}

static void
read_channels (Bmp *bmp)
{
  static const guint32 narrow[] = { 0x7c00, 0x3e0, 0x1f, 0 };
  static const guint32 wide[] = { 0xff0000, 0xff00, 0xff, 0 };

  for (gsize i = 0; i < N_CHANNELS; i++)
    {
      guint32 mask = bmp->depth == 16 ? narrow[i] : wide[i];

      if (bmp->method == ALPHA_FIELDS
          || (bmp->method == FIELDS && (i != ALPHA || bmp->header >= ALPHA_HEADER)))
        mask = read_number (bmp, AT_MASKS + 4 * i, 4);

      int shift = MAX (g_bit_nth_lsf (mask, -1), 0);

      bmp->channels[i] = (Channel){ mask, mask >> shift, shift };
    }
}

static guint32
take_channel (const Channel *channel, guint32 value, guint32 if_absent)
{
  guint64 part = (value & channel->mask) >> channel->shift;

  if (channel->most == 255)
    return part;
  return channel->most ? (part * 255 + channel->most / 2) / channel->most : if_absent;
}

static guint32
to_pixel (const Bmp *bmp, guint32 value)
{
  guint32 alpha = take_channel (&bmp->channels[ALPHA], value, 255);
  guint32 pixel = alpha;

  for (int i = RED; i <= BLUE; i++)
    pixel = pixel << 8 | (take_channel (&bmp->channels[i], value, 0) * alpha + 127) / 255;
  return pixel;
}

/* `y` counts in the order of the file. */
static guint32 *
row_of (const Bmp *bmp, int y)
{
  return (guint32 *) (bmp->pixels + bmp->stride * (bmp->is_top_down ? y : bmp->height - 1 - y));
}

/* Some programs declare an alpha channel and leave it empty. */
static void
drop_empty_alpha (Bmp *bmp, gsize at, gsize stride)
{
  gsize bytes = bmp->depth / 8;

  for (gsize y = 0; bmp->channels[ALPHA].mask && y < (gsize) bmp->height; y++)
    for (gsize x = 0; x < (gsize) bmp->width; x++)
      if (read_number (bmp, at + y * stride + x * bytes, (int) bytes) & bmp->channels[ALPHA].mask)
        return;
  bmp->channels[ALPHA] = (Channel){ 0 };
}

static gboolean
read_rows (Bmp *bmp, gsize at)
{
  gsize bits = (gsize) bmp->width * bmp->depth;
  gsize stride = (bits + 31) / 32 * 4;

  /* The last row may lack its padding. */
  if (at > bmp->size || bmp->size - at < stride * (bmp->height - 1) + (bits + 7) / 8)
    return FALSE;
  drop_empty_alpha (bmp, at, stride);
  for (int y = 0; y < bmp->height; y++, at += stride)
    {
      guint32 *row = row_of (bmp, y);

      for (gsize bit = 0; bit < bits; bit += bmp->depth)
        *row++ = bmp->depth > 8 ? to_pixel (bmp, read_number (bmp, at + bit / 8, bmp->depth / 8))
                                : bmp->palette[bmp->data[at + bit / 8] >> (8 - bmp->depth - bit % 8)
                                               & ((1 << bmp->depth) - 1)];
    }
  return TRUE;
}

/* A run repeats the byte at `at`; else the bytes from there on are its pixels. */
static void
put_pixels (const Bmp *bmp, BwPoint start, int count, gsize at, gboolean is_run)
{
  guint32 *row = row_of (bmp, start.y);

  for (int i = 0; i < count && start.x + i < bmp->width; i++)
    {
      guint32 byte = read_number (bmp, at + (is_run ? 0 : i * bmp->depth / 8), 1);

      row[start.x + i] = bmp->palette[bmp->depth == 8 ? byte : byte >> (i % 2 ? 0 : 4) & 0xf];
    }
}

/* Pixels that the runs leave out have the palette's first colour. */
static gboolean
read_runs (const Bmp *bmp, gsize at)
{
  BwPoint place = { 0, 0 };

  for (int y = 0; y < bmp->height; y++)
    for (int x = 0; x < bmp->width; x++)
      row_of (bmp, y)[x] = bmp->palette[0];
  for (; place.y < bmp->height && at + 2 <= bmp->size; at += 2)
    {
      int count = bmp->data[at];
      int code = bmp->data[at + 1];

      if (count > 0)
        put_pixels (bmp, place, count, at + 1, TRUE);
      else if (code == END_OF_PICTURE)
        return TRUE;
      else if (code == END_OF_ROW)
        place = (BwPoint){ 0, place.y + 1 };
      else if (code == JUMP)
        {
          at += 2;
          count = (int) read_number (bmp, at, 1);
          place.y += (int) read_number (bmp, at + 1, 1);
        }
      else
        {
          put_pixels (bmp, place, count = code, at + 2, FALSE);
          at += (gsize) (count * bmp->depth + 15) / 16 * 2;
        }
      place.x = MIN (place.x + count, bmp->width);
    }
  return place.y >= bmp->height || (place.y == bmp->height - 1 && place.x == bmp->width);
}

static gboolean
is_known (const Bmp *bmp)
{
  int depth = bmp->depth;

  switch (bmp->method)
    {
    case PLAIN:
      return depth == 1 || depth == 2 || depth == 4 || (depth > 0 && depth <= 32 && depth % 8 == 0);
    case RUNS_8:
      return depth == 8;
    case RUNS_4:
      return depth == 4;
    case FIELDS:
    case ALPHA_FIELDS:
      return (depth == 16 || depth == 32) && bmp->header >= PLAIN_HEADER
             && bmp->header != OS2_HEADER;
    default:
      return FALSE;
    }
}

static cairo_surface_t *
fail (const char *cause, GError **error)
{
  g_set_error_literal (error, BW_ERROR, BW_ERROR_DAMAGED, cause);
  return NULL;
}

cairo_surface_t *
bw_bmp_decode (const guint8 *data, gsize size, GError **error)
{
  Bmp bmp = { data, size };
  gint64 width = 0;
  gint64 height = 0;
  gsize pixels_at = read_number (&bmp, AT_PIXELS, 4);

  bw_bmp_measure (data, size, &width, &height);
  bmp.width = (int) width;
  bmp.height = (int) height;
  bmp.header = read_number (&bmp, AT_HEADER, 4);
  bmp.method = AT_HEADER + bmp.header >= AT_METHOD + 4 ? read_number (&bmp, AT_METHOD, 4) : PLAIN;
  bmp.depth = (int) read_number (&bmp, bmp.header == OLD_HEADER ? AT_OLD_DEPTH : AT_DEPTH, 2);
  bmp.is_top_down = bmp.header != OLD_HEADER && (gint32) read_number (&bmp, AT_HEIGHT, 4) < 0;
  if (bmp.header < OLD_HEADER || !is_known (&bmp) || pixels_at < AT_HEADER + bmp.header)
    return fail (_ ("Its header describes no known kind of BMP"), error);

  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bmp.width, bmp.height);

  bmp.pixels = cairo_image_surface_get_data (image);
  bmp.stride = cairo_image_surface_get_stride (image);
  if (!bmp.pixels || width * height == 0)
    return fail (_ ("It has no pixels"), error);
  read_palette (&bmp, pixels_at);
  read_channels (&bmp);
  if (!(bmp.method == RUNS_8 || bmp.method == RUNS_4 ? read_runs (&bmp, pixels_at)
                                                     : read_rows (&bmp, pixels_at)))
    return fail (_ ("The file ends before its last pixel"), error);
  cairo_surface_mark_dirty (image);
  return g_steal_pointer (&image);
}
