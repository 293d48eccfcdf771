#include "import/picture/fit.h"

#include <math.h>

enum
{
  SIDE = 4,
  LEVEL = 3 * SIDE * SIDE, /* the difference of two glimpses that are one level apart */
  LEAST_PROBES = 6,
  PHASES = 8 /* that are tried at first, on each axis */
};

typedef struct
{
  BwPixel pixels[SIDE * SIDE];
} Glimpse;

typedef struct
{
  const BwPixels *picture;
  BwProbes probes;
  BwLattice best;
  double entropy;
} Search;

static inline int
compare (const Glimpse *a, const Glimpse *b)
{
  return bw_pixels_difference (a->pixels, b->pixels, SIDE * SIDE);
}

/* The kernel has a long tail, so no level of noise needs to be known. */
static double
measure_entropy (const BwPixels *picture, const BwProbes *probes, const BwLattice *lattice)
{
  static const float width = 1.5F * LEVEL;
  Glimpse glimpses[BW_MOST_PROBES];
  float densities[BW_MOST_PROBES];
  double sum = 0;

  for (int i = 0; i < probes->count; i++)
    {
      float likeness[BW_MOST_PROBES];

      bw_pixels_cut (picture, lattice, probes->cells[i], 0, SIDE, glimpses[i].pixels);
      for (int other = 0; other < i; other++)
        likeness[other] = (float) compare (&glimpses[i], &glimpses[other]);
      for (int other = 0; other < i; other++)
        {
          likeness[other] = width * width / (width * width + likeness[other] * likeness[other]);
          densities[other] += likeness[other];
        }
      densities[i] = 1;
      for (int other = 0; other < i; other++)
        densities[i] += likeness[other];
    }
  for (int i = 0; i < probes->count; i++)
    sum -= logf (densities[i]);
  return sum;
}

/* Keeps the best. */
static void
try_lattice (Search *search, BwLattice lattice)
{
  double entropy = measure_entropy (search->picture, &search->probes, &lattice);

  if (entropy < search->entropy)
    {
      search->best = lattice;
      search->entropy = entropy;
    }
}

/* In cells. */
static BwLattice
shift (BwLattice lattice, double across, double down)
{
  lattice.x += across * lattice.cell_width;
  lattice.y += down * lattice.cell_height;
  return lattice;
}

/* Tries a step each way on each axis. */
static void
slide (Search *search, double step)
{
  for (int is_down = 0; is_down < 2; is_down++)
    {
      BwLattice from = search->best;

      for (int way = -1; way <= 1; way += 2)
        try_lattice (search, shift (from, !is_down * way * step, is_down * way * step));
    }
}

/* Likewise, and the cells at the ends of `area` move by `step`. */
static void
stretch (Search *search, BwRect area, double step)
{
  for (int is_down = 0; is_down < 2; is_down++)
    {
      BwLattice from = search->best;

      for (int way = -1; way <= 1; way += 2)
        {
          double across = 2.0 * !is_down * way * step / area.width;
          double down = 2.0 * is_down * way * step / area.height;
          BwLattice lattice = shift (from, -across * (area.x + area.width / 2.0),
                                     -down * (area.y + area.height / 2.0));

          lattice.cell_width *= 1 + across;
          lattice.cell_height *= 1 + down;
          try_lattice (search, lattice);
        }
    }
}

/* A cell belongs to it if the picture shows more than half. */
static BwLattice
cover (const BwPixels *picture, BwLattice lattice)
{
  lattice.x = remainder (lattice.x, lattice.cell_width);
  lattice.y = remainder (lattice.y, lattice.cell_height);
  lattice.columns = (int) MAX (lround ((picture->width - lattice.x) / lattice.cell_width), 1);
  lattice.rows = (int) MAX (lround ((picture->height - lattice.y) / lattice.cell_height), 1);
  return lattice;
}

gboolean
bw_fit_roughly (const BwPixels *picture, BwPitch pitch, BwProbing probing, BwLattice *lattice)
{
  BwLattice start = cover (picture, (BwLattice){ 0, 0, pitch.across, pitch.down });
  BwRect all = { 0, 0, start.columns, start.rows };
  Search search = { picture, bw_pick_probes (picture, start, all, probing), start, INFINITY };

  if (search.probes.count < LEAST_PROBES)
    return FALSE;
  for (int y = -PHASES / 2; y < PHASES / 2; y++)
    for (int x = -PHASES / 2; x < PHASES / 2; x++)
      try_lattice (&search, shift (start, (double) x / PHASES, (double) y / PHASES));
  for (int steps = 2 * PHASES; steps <= 4 * PHASES; steps *= 2)
    slide (&search, 1.0 / steps);
  *lattice = cover (picture, search.best);
  return TRUE;
}

BwLattice
bw_fit_closely (const BwPixels *picture, BwLattice lattice, BwRect cells)
{
  Search search = { picture, bw_pick_probes (picture, lattice, cells, BW_PROBE_ALL), lattice,
                    INFINITY };

  try_lattice (&search, lattice);
  for (int steps = 8; steps <= 128; steps *= 2)
    {
      stretch (&search, cells, 1.0 / steps);
      slide (&search, 1.0 / steps);
    }
  return cover (picture, search.best);
}
