#include <math.h>

#include "import/picture/echo.h"

enum
{
  BANDS = 64
};

/* A row for each band, and one for their sum. The root keeps a few hard edges from deciding all. */
static float *
sum_edges (const BwPixels *picture, gboolean is_down, int length)
{
  float *bands = g_new0 (float, (gsize) (BANDS + 1) * length);
  g_autofree int *starts = g_new0 (int, picture->width);
  float roots[3 * G_MAXUINT8 + 1];

  for (guint i = 0; i < G_N_ELEMENTS (roots); i++)
    roots[i] = sqrtf ((float) i + 4) - 2;
  for (int x = 0; x < picture->width; x++)
    starts[x] = is_down ? x * BANDS / picture->width * length : x;
  for (int y = is_down; y < picture->height; y++)
    {
      float *line = bands + (is_down ? y : y * BANDS / picture->height * length);

      for (int x = !is_down; x < picture->width; x++)
        line[starts[x]] += roots[bw_pixels_difference (
            bw_pixels_at (picture, x, y), bw_pixels_at (picture, x - !is_down, y - is_down), 1)];
    }
  for (int i = 0; i < BANDS * length; i++)
    bands[BANDS * length + i % length] += bands[i];
  return bands;
}

static void
add_band (BwEcho *echo, const float *edges, int length, double weight)
{
  float sums[BW_MOST_LAG] = { 0 };

  for (int at = 0; at < length; at++)
    for (int lag = 0, end = edges[at] > 0 ? MIN (echo->n_lags, length - at) : 0; lag < end; lag++)
      sums[lag] += edges[at] * edges[at + lag];
  for (int lag = 0; lag < echo->n_lags && sums[0] > 0; lag++)
    echo->at[lag] += weight * sums[lag] / sqrtf (sums[0]);
}

void
bw_echo_edges (const BwPixels *picture, BwEcho echoes[2])
{
  for (int is_down = 0; is_down < 2; is_down++)
    {
      int length = is_down ? picture->height : picture->width;
      g_autofree float *bands = sum_edges (picture, is_down, length);

      echoes[is_down] = (BwEcho){ MIN (length, BW_MOST_LAG) };
      /* The sum counts too: on a board of plain colours, few edges meet within one band. */
      for (gsize band = 0; band <= BANDS; band++)
        add_band (&echoes[is_down], bands + band * length, length, 1);
    }
}
