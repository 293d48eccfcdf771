/* The cells under a lattice, sorted roughly by their looks. */
#pragma once

#include "boxes/map.h"
#include "import/picture/pixels.h"

enum
{
  BW_QUARTERS = 4,
  BW_QUARTER_SIDE = 4,
  BW_QUARTER_PIXELS = BW_QUARTER_SIDE * BW_QUARTER_SIDE
};

/* Joined walls are put together from quarters, so those are compared one by one. */
typedef struct
{
  BwPixel quarters[BW_QUARTERS][BW_QUARTER_PIXELS];
} BwPatch;

typedef struct
{
  BwPatch patch; /* the mean of its cells */
  int count;
  gint16 *differences; /* see bw_mosaic_compare() */
} BwSort;

typedef struct
{
  BwLattice lattice;
  int n_cells;
  BwPatch *patches; /* for each cell */
  int *sort_of;     /* likewise */
  BwSort *sorts;
  int n_sorts;
} BwMosaic;

BwMosaic *bw_mosaic_new (const BwPixels *picture, BwLattice lattice);
void bw_mosaic_free (BwMosaic *mosaic);
/* For each quarter of each sort, its difference from the same quarter of `sort`. It is worked out
 * on first use. */
const gint16 *bw_mosaic_compare (const BwMosaic *mosaic, int sort);

static inline BwPoint
bw_mosaic_point (const BwMosaic *mosaic, int cell)
{
  return (BwPoint){ cell % mosaic->lattice.columns, cell / mosaic->lattice.columns };
}

/* -1 past the edge. */
static inline int
bw_mosaic_cell (const BwMosaic *mosaic, BwPoint at)
{
  return bw_rect_contains ((BwRect){ 0, 0, mosaic->lattice.columns, mosaic->lattice.rows }, at)
             ? at.y * mosaic->lattice.columns + at.x
             : -1;
}

static inline int
bw_mosaic_step (const BwMosaic *mosaic, int cell, BwDirection way)
{
  return bw_mosaic_cell (mosaic, bw_point_step (bw_mosaic_point (mosaic, cell), way));
}

static inline int
bw_patch_difference (const BwPatch *a, const BwPatch *b)
{
  return bw_pixels_difference ((const BwPixel *) a, (const BwPixel *) b,
                               BW_QUARTERS * BW_QUARTER_PIXELS);
}

/* Returns the index of the highest count and sets that to 0; -1 if all are below `least`. */
static inline int
bw_take_highest (int *counts, int size, int least)
{
  int best = 0;

  for (int i = 1; i < size; i++)
    best = counts[i] > counts[best] ? i : best;
  if (counts[best] < least)
    return -1;
  counts[best] = 0;
  return best;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwMosaic, bw_mosaic_free)
