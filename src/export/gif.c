#include "export/gif.h"

#include <math.h>
#include <string.h>

enum
{
  COLOURS = 256,
  BIN_BITS = 5, /* of each channel: colours that agree in these count as one */
  BINS = 1 << 3 * BIN_BITS,
  CLEAR_CODE = 256,
  END_CODE = 257,
  FIRST_WIDTH = 9,
  CODES = 4096,
  BLOCK_SIZE = 255
};

struct BwGif
{
  GByteArray *bytes;
  guint8 colour_of_bin[BINS];
  /* The code of a known run with one more colour, or 0; and the entries that are set. */
  guint16 longer[CODES * COLOURS];
  guint used[CODES], n_used;
};

typedef struct
{
  double colour[3], count;
  double distance; /* squared, to the nearest colour of the palette */
} Bin;

typedef struct
{
  GByteArray *bytes;
  guint32 pending;
  int n_pending, width;
} Codes;

static guint
read_pixel (cairo_surface_t *image, int x, int y, guint colour[3])
{
  guint32 pixel;
  guint bin = 0;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image)
              + x * sizeof pixel,
          sizeof pixel);
  for (int i = 0; i < 3; i++)
    {
      colour[i] = MIN (255, (pixel >> (16 - 8 * i) & 0xff) + 255 - (pixel >> 24));
      bin = bin << BIN_BITS | colour[i] >> (8 - BIN_BITS);
    }
  return bin;
}

static Bin *
count_colours (const GPtrArray *samples)
{
  Bin *bins = g_new0 (Bin, BINS);

  for (guint i = 0; i < samples->len; i++)
    for (int y = 0; y < cairo_image_surface_get_height (samples->pdata[i]); y++)
      for (int x = 0; x < cairo_image_surface_get_width (samples->pdata[i]); x++)
        {
          guint colour[3];
          Bin *bin = &bins[read_pixel (samples->pdata[i], x, y, colour)];

          bin->count++;
          for (int c = 0; c < 3; c++)
            bin->colour[c] += (colour[c] - bin->colour[c]) / bin->count;
          bin->distance = 3 * 256 * 256;
        }
  return bins;
}

/* Each next colour is the one that the palette so far serves worst. */
static void
write_palette (BwGif *gif, const GPtrArray *samples)
{
  g_autofree Bin *bins = count_colours (samples);

  for (int index = 0; index < COLOURS; index++)
    {
      const Bin *worst = bins;
      double most = 0;

      for (const Bin *bin = bins; bin < bins + BINS; bin++)
        if (bin->count > 0 && bin->distance * sqrt (bin->count) > most)
          {
            worst = bin;
            most = bin->distance * sqrt (bin->count);
          }
      for (int c = 0; c < 3; c++)
        g_byte_array_append (gif->bytes, &(guint8){ (guint8) lround (worst->colour[c]) }, 1);
      for (int i = 0; most > 0 && i < BINS; i++)
        {
          double distance = 0;

          for (int c = 0; bins[i].count > 0 && c < 3; c++)
            distance += pow (bins[i].colour[c] - worst->colour[c], 2);
          if (distance < bins[i].distance)
            {
              bins[i].distance = distance;
              gif->colour_of_bin[i] = (guint8) index;
            }
        }
    }
}

static void
write_text (BwGif *gif, const char *text, guint length)
{
  g_byte_array_append (gif->bytes, (const guint8 *) text, length);
}

static void
write_number (BwGif *gif, int number)
{
  g_byte_array_append (gif->bytes, (guint8[]){ number & 0xff, number >> 8 & 0xff }, 2);
}

BwGif *
bw_gif_new (BwPoint size, const GPtrArray *samples)
{
  static const char loop_forever[] = "\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0";
  BwGif *gif = g_new0 (BwGif, 1);

  gif->bytes = g_byte_array_new ();
  write_text (gif, "GIF89a", 6);
  write_number (gif, size.x);
  write_number (gif, size.y);
  write_text (gif, "\xf7\0\0", 3); /* one palette of 256 colours follows */
  write_palette (gif, samples);
  write_text (gif, loop_forever, sizeof loop_forever);
  return gif;
}

void
bw_gif_free (BwGif *gif)
{
  g_clear_pointer (&gif->bytes, g_byte_array_unref);
  g_free (gif);
}

static void
put_code (Codes *codes, guint code)
{
  codes->pending |= code << codes->n_pending;
  for (codes->n_pending += codes->width; codes->n_pending >= 8; codes->n_pending -= 8)
    {
      g_byte_array_append (codes->bytes, &(guint8){ codes->pending & 0xff }, 1);
      codes->pending >>= 8;
    }
}

static void
forget_runs (BwGif *gif, Codes *codes)
{
  put_code (codes, CLEAR_CODE);
  codes->width = FIRST_WIDTH;
  while (gif->n_used > 0)
    gif->longer[gif->used[--gif->n_used]] = 0;
}

/* Returns the code that the next run would get. A reader widens its codes at the same point. */
static guint
end_run (const BwGif *gif, Codes *codes, guint run)
{
  guint next = END_CODE + 1 + gif->n_used;

  put_code (codes, run);
  if (next == 1U << codes->width && next < CODES)
    codes->width++;
  return next;
}

/* LZW. */
static GByteArray *
compress (BwGif *gif, cairo_surface_t *image)
{
  Codes codes = { g_byte_array_new (), .width = FIRST_WIDTH };
  int width = cairo_image_surface_get_width (image);
  int area = width * cairo_image_surface_get_height (image);
  guint rgb[3];
  guint run = gif->colour_of_bin[read_pixel (image, 0, 0, rgb)];

  forget_runs (gif, &codes);
  for (int i = 1; i < area; i++)
    {
      guint colour = gif->colour_of_bin[read_pixel (image, i % width, i / width, rgb)];
      guint entry = run * COLOURS + colour;

      if (gif->longer[entry])
        {
          run = gif->longer[entry];
          continue;
        }

      guint next = end_run (gif, &codes, run);

      if (next < CODES)
        {
          gif->longer[entry] = (guint16) next;
          gif->used[gif->n_used++] = entry;
        }
      else
        forget_runs (gif, &codes);
      run = colour;
    }
  end_run (gif, &codes, run);
  put_code (&codes, END_CODE);
  codes.width = 7; /* fills the last byte */
  put_code (&codes, 0);
  return codes.bytes;
}

void
bw_gif_add_frame (BwGif *gif, cairo_surface_t *image, BwPoint at, int centiseconds)
{
  g_autoptr (GByteArray) codes = compress (gif, image);

  write_text (gif, "\x21\xf9\x04\x04", 4); /* the frame stays under the next one */
  write_number (gif, centiseconds);
  write_text (gif, "\0\0,", 3);
  write_number (gif, at.x);
  write_number (gif, at.y);
  write_number (gif, cairo_image_surface_get_width (image));
  write_number (gif, cairo_image_surface_get_height (image));
  write_text (gif, "\0\x08", 2);
  for (guint i = 0; i < codes->len; i += BLOCK_SIZE)
    {
      guint8 size = MIN (BLOCK_SIZE, codes->len - i);

      g_byte_array_append (gif->bytes, &size, 1);
      g_byte_array_append (gif->bytes, codes->data + i, size);
    }
  write_text (gif, "", 1);
}

GBytes *
bw_gif_finish (BwGif *gif)
{
  write_text (gif, ";", 1);
  return g_byte_array_free_to_bytes (g_steal_pointer (&gif->bytes));
}
