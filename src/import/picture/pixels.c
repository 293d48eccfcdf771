#include "import/picture/pixels.h"

#include <math.h>
#include <string.h>

#include "render/image.h"

/* The source pixels that one pixel covers, along one axis. */
typedef struct
{
  int first, last;
  float of_first, of_last, of_others;
} Span;

static BwPixels *
allocate (int width, int height)
{
  BwPixels *self = g_malloc0 (sizeof *self + sizeof (BwPixel) * width * height);

  self->width = width;
  self->height = height;
  return self;
}

/* Over white, as most viewers show it. */
static void
add_pixel (guint *sums, guint32 pixel)
{
  for (int channel = 0; channel < 3; channel++)
    sums[channel] += (pixel >> 8 * channel & 0xff) + 0xff - (pixel >> 24);
}

BwPixels *
bw_pixels_new (cairo_surface_t *image, int shrink)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  BwPixels *self = allocate (MAX (width / shrink, 1), MAX (height / shrink, 1));
  int across = MIN (shrink, width);
  int down = MIN (shrink, height);
  g_autofree guint *sums = g_new (guint, (gsize) self->width * BW_CHANNELS);

  for (int y = 0; y < self->height; y++)
    {
      guint8 *to = (guint8 *) &self->pixels[(gsize) y * self->width];

      memset (sums, 0, sizeof *sums * self->width * BW_CHANNELS);
      for (int line = 0; line < down; line++)
        {
          const guint32 *from = bw_image_row (image, y * shrink + line);

          for (gsize x = 0; x < (gsize) self->width; x++)
            for (int i = 0; i < across; i++)
              add_pixel (sums + x * BW_CHANNELS, *from++);
        }
      for (int i = 0; i < self->width * BW_CHANNELS; i++)
        to[i] = (guint8) ((float) sums[i] / (float) (across * down) + 0.5F);
    }
  return self;
}

/* It is at least a pixel long, which makes an enlargement smooth. */
static Span
find_span (double centre, double length, int size)
{
  double half = MAX (length, 1) / 2;
  double start = CLAMP (centre - half, 0, size - 1);
  double end = CLAMP (centre + half, 1, size);
  Span span = { (int) start, (int) ceil (end) - 1 };

  if (span.last <= span.first)
    return (Span){ span.first, span.first, 1 };
  span.of_others = (float) (1 / (end - start));
  span.of_first = (float) (span.first + 1 - start) * span.of_others;
  span.of_last = (float) (end - span.last) * span.of_others;
  return span;
}

static float
weight_in (const Span *span, int index)
{
  return index == span->first  ? span->of_first
         : index == span->last ? span->of_last
                               : span->of_others;
}

BwPixels *
bw_pixels_resample (const BwPixels *source, BwLattice lattice, int side)
{
  BwPixels *self = allocate (lattice.columns * side, lattice.rows * side);
  double across = lattice.cell_width / side;
  double down = lattice.cell_height / side;
  g_autofree Span *spans = g_new0 (Span, self->width);
  g_autofree float *line = g_new (float, (gsize) source->width *BW_CHANNELS);

  for (int x = 0; x < self->width; x++)
    spans[x] = find_span (lattice.x + (x + 0.5) * across, across, source->width);

  int start = spans[0].first * BW_CHANNELS;
  int end = (spans[self->width - 1].last + 1) * BW_CHANNELS;

  for (int y = 0; y < self->height; y++)
    {
      Span rows = find_span (lattice.y + (y + 0.5) * down, down, source->height);

      memset (line + start, 0, sizeof *line * (end - start));
      for (int row = rows.first; row <= rows.last; row++)
        {
          const guint8 *from = (const guint8 *) bw_pixels_at (source, 0, row);
          float weight = weight_in (&rows, row);

          for (int i = start; i < end; i++)
            line[i] += weight * (float) from[i];
        }
      for (int x = 0; x < self->width; x++)
        {
          float sums[BW_CHANNELS] = { 0 };

          for (int column = spans[x].first; column <= spans[x].last; column++)
            for (int i = 0; i < BW_CHANNELS; i++)
              sums[i] += weight_in (&spans[x], column) * line[column * BW_CHANNELS + i];
          for (int i = 0; i < BW_CHANNELS; i++)
            self->pixels[(gsize) y * self->width + x].channels[i] = (guint8) (sums[i] + 0.49F);
        }
    }
  return self;
}
