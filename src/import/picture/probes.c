#include "import/picture/probes.h"

#include "boxes/map.h"

enum
{
  SIDE = 8,
  LEVEL = 3 * SIDE * SIDE, /* the difference of two cells that are one level apart */
  CHANGE = 5 * LEVEL,
  REACH = 10, /* cells, to a twin */
  CHANGES = 1 << 0,
  RECURS = 1 << 1
};

typedef struct
{
  BwPixel rows[SIDE][SIDE];
} Look;

static int
compare (const Look *a, const Look *b)
{
  return bw_pixels_difference ((const BwPixel *) a, (const BwPixel *) b, SIDE * SIDE);
}

/* How much a cell differs from itself, moved by two pixels along `way`. */
static int
measure_detail (const Look *look, BwPoint way)
{
  int sum = 0;

  for (int y = 0; y < SIDE - 2 * way.y; y++)
    sum += bw_pixels_difference (look->rows[y], &look->rows[y + 2 * way.y][2 * way.x],
                                 SIDE - 2 * way.x);
  return sum;
}

/* A line that runs along `way` comes again at any distance, so only detail along it counts. */
static void
mark_along (BwMap *marks, const Look *looks, int cell, BwPoint way)
{
  int alike = measure_detail (&looks[cell], way) / 3 - LEVEL / 2;
  BwPoint at = bw_map_point (marks, cell);

  for (int step = 1; step <= REACH; step++)
    {
      at = bw_point_add (at, way);
      if (!bw_map_contains (marks, at))
        return;

      int other = bw_map_index (marks, at);
      int difference = compare (&looks[cell], &looks[other]);
      guint8 found = (step == 1 && difference > CHANGE) * CHANGES + (difference < alike) * RECURS;

      marks->cells[cell] |= found;
      marks->cells[other] |= found;
    }
}

static gboolean
is_near_twin (const BwMap *marks, BwPoint at)
{
  for (int y = MAX (at.y - 1, 0); y < MIN (at.y + 2, marks->height); y++)
    for (int x = MAX (at.x - 1, 0); x < MIN (at.x + 2, marks->width); x++)
      if (bw_map_get (marks, (BwPoint){ x, y }) & RECURS)
        return TRUE;
  return FALSE;
}

BwProbes
bw_pick_probes (const BwPixels *picture, BwLattice lattice, BwRect area, BwProbing probing)
{
  g_autoptr (BwMap) marks = bw_map_new (area.width, area.height);
  g_autofree Look *looks = g_new (Look, bw_map_area (marks));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  BwProbes probes = { 0 };

  for (int i = 0; i < bw_map_area (marks); i++)
    bw_pixels_cut (picture, &lattice, bw_point_add (bw_map_point (marks, i), bw_rect_corner (area)),
                   0, SIDE, (BwPixel *) &looks[i]);
  for (int i = 0; i < bw_map_area (marks); i++)
    {
      mark_along (marks, looks, i, (BwPoint){ 1, 0 });
      mark_along (marks, looks, i, (BwPoint){ 0, 1 });
    }
  for (int i = 0, seen = 0; i < bw_map_area (marks); i++)
    if (marks->cells[i] & CHANGES
        && (probing == BW_PROBE_ALL || is_near_twin (marks, bw_map_point (marks, i))))
      {
        int place = ++seen <= BW_MOST_PROBES ? probes.count++ : g_rand_int_range (rand, 0, seen);

        if (place < BW_MOST_PROBES)
          probes.cells[place] = bw_point_add (bw_map_point (marks, i), bw_rect_corner (area));
      }
  return probes;
}
