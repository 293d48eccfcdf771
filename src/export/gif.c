#include "export/gif.h"

#include <gif_lib.h>
#include <math.h>

#include "render/image.h"

enum
{
  COLOURS = 256,
  BIN_BITS = 5, /* colours that agree in this many high bits of each channel share a bin */
  BINS = 1 << 3 * BIN_BITS
};

struct BwGif
{
  GifFileType *file;
  GByteArray *bytes;
  GifPixelType colour_of_bin[BINS];
};

/* One bin of the colour histogram. */
typedef struct
{
  double colour[3], count; /* the mean colour of its pixels, and their number */
  double distance;         /* squared, to the nearest colour of the palette */
} Bin;

/* Sets `colour` to the pixel as it looks on white, and returns the number of its bin. */
static guint
find_bin (guint32 pixel, guint colour[3])
{
  guint bin = 0;

  for (int i = 0; i < 3; i++)
    {
      colour[i] = MIN (255, (pixel >> (16 - 8 * i) & 0xff) + 255 - (pixel >> 24));
      bin = bin << BIN_BITS | colour[i] >> (8 - BIN_BITS);
    }
  return bin;
}

static Bin *
make_histogram (const GList *samples)
{
  Bin *bins = g_new0 (Bin, BINS);

  for (; samples; samples = samples->next)
    for (int y = 0; y < cairo_image_surface_get_height (samples->data); y++)
      for (int x = 0; x < cairo_image_surface_get_width (samples->data); x++)
        {
          guint colour[3];
          Bin *bin = &bins[find_bin (bw_image_row (samples->data, y)[x], colour)];

          bin->count++;
          for (int c = 0; c < 3; c++)
            bin->colour[c] += (colour[c] - bin->colour[c]) / bin->count;
          bin->distance = 3 * 256 * 256;
        }
  return bins;
}

/* Farthest-point sampling: each next colour is that of the bin which is farthest from the palette
 * so far, weighted by its number of pixels. giflib's own GifQuantizeBuffer() is not in every build
 * of the library, and it keeps only five bits of a channel, which turns white to grey. */
static void
choose_palette (BwGif *gif, const GList *samples, GifColorType palette[COLOURS])
{
  g_autofree Bin *bins = make_histogram (samples);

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
      palette[index] = (GifColorType){ lround (worst->colour[0]), lround (worst->colour[1]),
                                       lround (worst->colour[2]) };
      for (int i = 0; most > 0 && i < BINS; i++)
        {
          double distance = 0;

          for (int c = 0; bins[i].count > 0 && c < 3; c++)
            distance += pow (bins[i].colour[c] - worst->colour[c], 2);
          if (distance < bins[i].distance)
            {
              bins[i].distance = distance;
              gif->colour_of_bin[i] = (GifPixelType) index;
            }
        }
    }
}

/* Since this takes every byte, giflib's calls fail only for want of memory. */
static int
append_bytes (GifFileType *file, const GifByteType *bytes, int length)
{
  g_byte_array_append (file->UserData, bytes, length);
  return length;
}

BwGif *
bw_gif_new (BwPoint size, const GList *samples)
{
  BwGif *gif = g_new0 (BwGif, 1);
  GifColorType palette[COLOURS];

  choose_palette (gif, samples, palette);
  gif->bytes = g_byte_array_new ();
  gif->file = EGifOpen (gif->bytes, append_bytes, NULL);
  EGifSetGifVersion (gif->file, true);
  EGifPutScreenDesc (
      gif->file, size.x, size.y, 8, 0,
      &(ColorMapObject){ .ColorCount = COLOURS, .BitsPerPixel = 8, .Colors = palette });
  /* Netscape's extension, with a loop count of 0, repeats the animation for ever. */
  EGifPutExtensionLeader (gif->file, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock (gif->file, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock (gif->file, 3, "\1\0\0");
  EGifPutExtensionTrailer (gif->file);
  return gif;
}

void
bw_gif_free (BwGif *gif)
{
  if (gif->file)
    g_bytes_unref (bw_gif_finish (gif));
  g_free (gif);
}

void
bw_gif_add_frame (BwGif *gif, cairo_surface_t *image, BwPoint at, int centiseconds)
{
  const GraphicsControlBlock control = { DISPOSE_DO_NOT, false, centiseconds,
                                         NO_TRANSPARENT_COLOR };
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  g_autofree GifPixelType *row = g_new (GifPixelType, width);
  GifByteType extension[4];
  guint colour[3];

  EGifPutExtension (gif->file, GRAPHICS_EXT_FUNC_CODE,
                    (int) EGifGCBToExtension (&control, extension), extension);
  EGifPutImageDesc (gif->file, at.x, at.y, width, height, false, NULL);
  for (int y = 0; y < height; y++)
    {
      const guint32 *pixels = bw_image_row (image, y);

      for (int x = 0; x < width; x++)
        row[x] = gif->colour_of_bin[find_bin (pixels[x], colour)];
      EGifPutLine (gif->file, row, width);
    }
}

GBytes *
bw_gif_finish (BwGif *gif)
{
  EGifCloseFile (g_steal_pointer (&gif->file), NULL);
  return g_byte_array_free_to_bytes (g_steal_pointer (&gif->bytes));
}
