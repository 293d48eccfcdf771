#include "import/picture/phase.h"

#include <math.h>
#include <string.h>

#include "boxes/geometry.h"

enum
{
  STEPS = 16, /* of a cell, on each axis */
  BLOCK = 4,  /* steps */
  BLOCKS = STEPS / BLOCK,
  REMEMBERED = 200,
  NOISE = 2 * 3 * BLOCKS * BLOCKS
};

typedef struct
{
  BwPixel blocks[BLOCKS * BLOCKS];
} Glimpse;

typedef struct
{
  BwPixels *blurred;
  int columns, rows;
  double costs[STEPS][STEPS]; /* 0 until worked out */
} Search;

/* Each pixel becomes the mean of the block that begins there. */
static void
blur (BwPixels *self)
{
  guint8 *bytes = (guint8 *) self->pixels;
  gsize size = sizeof (BwPixel) * self->width * self->height;

  for (gsize reach = 1; reach < BLOCK; reach *= 2)
    for (int is_down = 0; is_down < 2; is_down++)
      for (gsize i = 0, far = reach * sizeof (BwPixel) * (is_down ? self->width : 1);
           i + far < size; i++)
        bytes[i] = (bytes[i] + bytes[i + far] + 1) / 2;
}

static Glimpse
glimpse_at (const BwPixels *blurred, int x, int y)
{
  Glimpse glimpse;

  for (int i = 0; i < BLOCKS * BLOCKS; i++)
    glimpse.blocks[i] = *bw_pixels_at (blurred, x + i % BLOCKS * BLOCK, y + i / BLOCKS * BLOCK);
  return glimpse;
}

/* About how much it takes to describe each cell by the likest one before it. */
static double
describe (const Search *search, BwPoint phase)
{
  Glimpse seen[REMEMBERED];
  guint last_use[REMEMBERED];
  int n_seen = 0;
  double cost = 1;

  for (int cell = 0; cell < search->columns * search->rows; cell++)
    {
      Glimpse glimpse = glimpse_at (search->blurred, cell % search->columns * STEPS + phase.x,
                                    cell / search->columns * STEPS + phase.y);
      int least = G_MAXINT16;
      int likest = 0;
      int oldest = 0;

      for (int i = 0; i < n_seen && least > NOISE / 2; i++)
        {
          int difference = bw_pixels_difference (glimpse.blocks, seen[i].blocks, BLOCKS * BLOCKS);

          likest = difference < least ? i : likest;
          least = MIN (least, difference);
          oldest = last_use[i] < last_use[oldest] ? i : oldest;
        }
      if (least > NOISE / 2)
        {
          cost += log (0.5 + (double) least / NOISE);
          likest = n_seen < REMEMBERED ? n_seen++ : oldest;
          seen[likest] = glimpse;
        }
      last_use[likest] = cell;
    }
  return cost;
}

static BwPoint
wrap (BwPoint phase)
{
  return (BwPoint){ (phase.x + STEPS) % STEPS, (phase.y + STEPS) % STEPS };
}

static double
cost_at (Search *search, BwPoint phase)
{
  double *cost = &search->costs[wrap (phase).y][wrap (phase).x];

  if (*cost == 0)
    *cost = describe (search, wrap (phase));
  return *cost;
}

/* The best within `reach` steps of `way`, to either side. */
static BwPoint
slide (Search *search, BwPoint from, BwPoint way, int reach)
{
  BwPoint best = from;

  for (int i = -reach; i <= reach; i++)
    {
      BwPoint phase = wrap ((BwPoint){ from.x + i * way.x, from.y + i * way.y });

      best = cost_at (search, phase) < cost_at (search, best) ? phase : best;
    }
  return best;
}

BwLattice
bw_lay_lattice (const BwPixels *picture, BwPitch pitch)
{
  BwLattice wide = { -pitch.across,
                     -pitch.down,
                     pitch.across,
                     pitch.down,
                     (int) ceil (picture->width / pitch.across) + 2,
                     (int) ceil (picture->height / pitch.down) + 2 };
  g_autoptr (BwPixels) blurred = bw_pixels_resample (picture, wide, STEPS);
  Search search = { blurred, wide.columns - 1, wide.rows - 1 };
  BwPoint phase = { 0, 0 };

  blur (blurred);
  for (int turn = 0; turn < 3; turn++)
    phase = slide (&search, phase, (BwPoint){ turn % 2 ? 0 : 2, turn % 2 ? 2 : 0 }, STEPS / 4);
  for (int turn = 1; turn < 4; turn++)
    phase = slide (&search, phase, (BwPoint){ !(turn % 2), turn % 2 }, 1);

  /* A cell belongs to it if the picture shows more than half. */
  BwLattice lattice = { (phase.x - (phase.x > STEPS / 2) * STEPS) * pitch.across / STEPS,
                        (phase.y - (phase.y > STEPS / 2) * STEPS) * pitch.down / STEPS,
                        pitch.across, pitch.down };

  lattice.columns = (int) MAX (lround ((picture->width - lattice.x) / pitch.across), 1);
  lattice.rows = (int) MAX (lround ((picture->height - lattice.y) / pitch.down), 1);
  return lattice;
}
