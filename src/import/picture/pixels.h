/* An opaque picture to work on, and the looks of its cells. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "import/lattice.h"

enum
{
  BW_CHANNELS = 4 /* the last is 0, and only there to make rows quick to compare */
};

typedef struct
{
  guint8 channels[BW_CHANNELS];
} BwPixel;

typedef struct
{
  int width, height;
  BwPixel pixels[];
} BwPixels;

/* Each pixel is the mean of a square of side `shrink`. */
BwPixels *bw_pixels_new (cairo_surface_t *image, int shrink);
/* Each cell becomes a square of `side` pixels. Past its edges, the picture goes on as it ends. */
BwPixels *bw_pixels_resample (const BwPixels *source, BwLattice lattice, int side);

static inline const BwPixel *
bw_pixels_at (const BwPixels *self, int x, int y)
{
  return self->pixels + (gsize) y * self->width + x;
}

/* The sum of the differences in all channels. */
static inline int
bw_pixels_difference (const BwPixel *a, const BwPixel *b, int count)
{
  const guint8 *first = (const guint8 *) a;
  const guint8 *second = (const guint8 *) b;
  int sum = 0;

  for (int i = 0; i < count * BW_CHANNELS; i++)
    sum += abs (first[i] - second[i]);
  return sum;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPixels, g_free)
