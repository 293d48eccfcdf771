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

/* Fills `squares` within the part, and returns the pixel with the largest. */
static int
square_distances (const BwFace *a, const BwFace *b, BwFacePart part, int *squares)
{
  int margin = part == BW_FACE_MIDDLE ? 2 : 0;
  int worst = 0;

  for (int y = margin; y < BW_FACE_SIDE - margin; y++)
    for (int i = y * BW_FACE_SIDE + margin; i < (y + 1) * BW_FACE_SIDE - margin; i++)
      {
        squares[i] = square_distance (a, i, b, i);
        worst = squares[i] > squares[worst] ? i : worst;
      }
  return worst;
}

double
bw_face_find_worst (const BwFace *a, const BwFace *b, BwFacePart part)
{
  int squares[BW_FACE_PIXELS] = { 0 };

  return sqrt (squares[square_distances (a, b, part, squares)] / 3.0) / BW_FACE_LEVEL;
}

double
bw_face_find_peak (const BwFace *a, const BwFace *b, BwFacePart part, double slack, double enough)
{
  const double level = sqrt (3) * BW_FACE_LEVEL;
  int squares[BW_FACE_PIXELS] = { 0 };
  int worst = square_distances (a, b, part, squares);
  double peak = 0;

  for (int i = 0; i < BW_FACE_PIXELS && peak <= enough * level; i++)
    {
      int pixel = (worst + i) % BW_FACE_PIXELS;
      BwPoint at = { pixel % BW_FACE_SIDE, pixel / BW_FACE_SIDE };

      if (squares[pixel] > peak * peak)
        {
          int slope_a = square_slope (a, at);
          int slope_b = square_slope (b, at);

          peak = fmax (peak, sqrt (squares[pixel]) - slack * sqrt (MIN (slope_a, slope_b)));
        }
    }
  return peak / level;
}

guint64
bw_face_find_unlike (const BwFace *a, const BwFace *b)
{
  guint64 spots = 0;

  for (int i = 0; i < BW_FACE_PIXELS; i++)
    spots |= (guint64) (square_distance (a, i, b, i) > 3 * PLAIN * PLAIN) << i;
  return spots;
}
