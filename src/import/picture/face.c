#include "import/picture/face.h"

#include <math.h>

enum
{
  PLAIN = 12 * BW_FACE_LEVEL
};

BwFace
bw_face_cut (const BwPixels *picture, const BwLattice *lattice, BwPoint cell, double rim)
{
  BwPixel pixels[BW_FACE_PIXELS];
  BwFace face = { .square = (cell.x + cell.y) % 2 ? 1 : -1 };

  bw_pixels_cut (picture, lattice, cell, rim, BW_FACE_SIDE, pixels);
  for (int i = 0; i < 3 * BW_FACE_PIXELS; i++)
    face.values[i] = (gint16) (BW_FACE_LEVEL * pixels[i / 3].channels[i % 3]);
  return face;
}

static int
square_distance (const BwFace *a, int of_a, const BwFace *b, int of_b)
{
  int sum = 0;

  for (int i = 0; i < 3; i++)
    {
      int difference = a->values[3 * of_a + i] - b->values[3 * of_b + i];

      sum += difference * difference;
    }
  return sum;
}

/* The largest step from a pixel to one of its neighbours, squared. */
static int
square_slope (const BwFace *face, BwPoint at)
{
  int slope = 0;

  for (BwDirection way = 0; way < BW_N_DIRECTIONS; way++)
    {
      BwPoint next = bw_point_step (at, way);

      if (bw_rect_contains ((BwRect){ 0, 0, BW_FACE_SIDE, BW_FACE_SIDE }, next))
        slope = MAX (slope, square_distance (face, at.y * BW_FACE_SIDE + at.x, face,
                                             next.y * BW_FACE_SIDE + next.x));
    }
  return slope;
}

double
bw_face_find_peak (const BwFace *a, const BwFace *b, BwFacePart part, double slack)
{
  int margin = part == BW_FACE_MIDDLE ? 2 : 0;
  double peak = 0;

  for (int y = margin; y < BW_FACE_SIDE - margin; y++)
    for (int x = margin; x < BW_FACE_SIDE - margin; x++)
      {
        int square = square_distance (a, y * BW_FACE_SIDE + x, b, y * BW_FACE_SIDE + x);

        if (square <= peak * peak)
          continue;

        int slope = slack > 0 ? MIN (square_slope (a, (BwPoint){ x, y }),
                                     square_slope (b, (BwPoint){ x, y }))
                              : 0;

        peak = fmax (peak, sqrt (square) - slack * sqrt (slope));
      }
  return peak / sqrt (3) / BW_FACE_LEVEL;
}

guint64
bw_face_find_unlike (const BwFace *a, const BwFace *b)
{
  guint64 spots = 0;

  for (int i = 0; i < BW_FACE_PIXELS; i++)
    spots |= (guint64) (square_distance (a, i, b, i) > 3 * PLAIN * PLAIN) << i;
  return spots;
}
