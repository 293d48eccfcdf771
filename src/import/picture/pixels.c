#include "import/picture/pixels.h"

#include <math.h>
#include <string.h>

#include "render/image.h"

enum
{
  FINENESS = 16,
  MOST_BLOCK = 250 /* pixels. The sum of a larger square would not fit. */
};

/* A line across the picture, between the corners `index` and `index + 1`. Past the picture's edges
 * one weight is negative. */
typedef struct
{
  int index;
  guint32 before, after;
} Cut;

/* Over white, as most viewers show it. */
static void
add_pixel (guint *sums, guint32 pixel)
{
  for (int channel = 0; channel < 3; channel++)
    sums[channel] += (pixel >> 8 * channel & 0xff) + 0xff - (pixel >> 24);
}

static void
shrink_rows (BwPixels *self, cairo_surface_t *image, int shrink)
{
  int across = MIN (shrink, cairo_image_surface_get_width (image));
  int down = MIN (shrink, cairo_image_surface_get_height (image));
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
}

static void
sum_up (BwPixels *self)
{
  gsize stride = self->width + 1;

  for (int y = 0; y < self->height; y++)
    {
      const BwPixel *from = bw_pixels_at (self, 0, y);
      BwPixelSum *to = self->sums + (y + 1) * stride + 1;
      BwPixelSum row = { 0 };

      for (int x = 0; x < self->width; x++)
        for (int i = 0; i < BW_CHANNELS; i++)
          {
            row.channels[i] += from[x].channels[i];
            to[x].channels[i] = (to - stride)[x].channels[i] + row.channels[i];
          }
    }
}

BwPixels *
bw_pixels_new (cairo_surface_t *image, int shrink)
{
  BwPixels *self = g_new0 (BwPixels, 1);

  self->width = MAX (cairo_image_surface_get_width (image) / shrink, 1);
  self->height = MAX (cairo_image_surface_get_height (image) / shrink, 1);
  self->pixels = g_new0 (BwPixel, (gsize) self->width * self->height);
  self->sums = g_new0 (BwPixelSum, (gsize) (self->width + 1) * (self->height + 1));
  shrink_rows (self, image, shrink);
  sum_up (self);
  return self;
}

void
bw_pixels_free (BwPixels *self)
{
  g_free (self->pixels);
  g_free (self->sums);
  g_free (self);
}

/* Lays `side + 1` cuts around `middle`. `shares` gets the inverse of each block's length. */
static void
lay_cuts (Cut *cuts, float *shares, int side, double middle, double length, int size)
{
  double block = CLAMP (length / side, 2.0 / FINENESS, MOST_BLOCK);
  double start = CLAMP (middle, -size - length, 2 * size + length) - block * side / 2;
  int last = 0;

  for (int i = 0; i <= side; i++)
    {
      int at = (int) floor ((start + i * block) * FINENESS + 0.5);
      int index = CLAMP (at / FINENESS, 0, size - 1);
      int past = at - index * FINENESS;

      cuts[i] = (Cut){ index, FINENESS - past, past };
      if (i > 0)
        shares[i - 1] = 1 / (float) (at - last);
      last = at;
    }
}

static inline BwPixelSum
sum_before (const BwPixels *self, Cut x, Cut y)
{
  const BwPixelSum *top = self->sums + (gsize) y.index * (self->width + 1) + x.index;
  const BwPixelSum *bottom = top + self->width + 1;
  BwPixelSum sum;

  for (int i = 0; i < BW_CHANNELS; i++)
    sum.channels[i] =
        (top[0].channels[i] * x.before + top[1].channels[i] * x.after) * y.before
        + (bottom[0].channels[i] * x.before + bottom[1].channels[i] * x.after) * y.after;
  return sum;
}

void
bw_pixels_cut (const BwPixels *self, const BwLattice *lattice, BwPoint cell, double rim, int side,
               BwPixel *out)
{
  Cut across[BW_MOST_SIDE + 1];
  Cut down[BW_MOST_SIDE + 1];
  float shares[2][BW_MOST_SIDE];
  BwPixelSum sums[BW_MOST_SIDE + 1][BW_MOST_SIDE + 1];

  lay_cuts (across, shares[0], side, lattice->x + (cell.x + 0.5) * lattice->cell_width,
            lattice->cell_width * (1 - 2 * rim), self->width);
  lay_cuts (down, shares[1], side, lattice->y + (cell.y + 0.5) * lattice->cell_height,
            lattice->cell_height * (1 - 2 * rim), self->height);
  for (int y = 0; y <= side; y++)
    for (int x = 0; x <= side; x++)
      sums[y][x] = sum_before (self, across[x], down[y]);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++, out++)
      for (int i = 0; i < BW_CHANNELS; i++)
        {
          guint32 sum = sums[y + 1][x + 1].channels[i] - sums[y + 1][x].channels[i]
                        - sums[y][x + 1].channels[i] + sums[y][x].channels[i];

          out->channels[i] =
              (guint8) ((float) (int) (sum >> 1) * 2 * shares[0][x] * shares[1][y] + 0.49F);
        }
}
