
#include "import/picture/echo.h"

enum
{
  REACH = 4,  /* of a corner's surroundings */
  STRIDE = 2, /* between the blocks in which they are compared */
  SIDE = 2 * REACH / STRIDE,
  APART = 3, /* the least distance of two corners */
  LEAST_STRENGTH = 40,
  ZONE = 96, /* pixels. Each has its share of corners, so that print cannot take them all. */
  MOST_CORNERS = 3000
};

typedef struct
{
  BwPixel blocks[SIDE * SIDE];
  int x, y;
  int strength, rank; /* the rank is within its zone */
  int brightness, contrast;
} Corner;

/* How much the two by two pixels before (x, y) differ from their surroundings in every direction.
 */
static guint16 *
measure_corners (const BwPixels *picture)
{
  gsize width = picture->width;
  gsize size = width * picture->height;
  g_autofree gint16 *light = g_new0 (gint16, size);
  g_autofree gint16 *soft = g_new0 (gint16, size);
  guint16 *strengths = g_new0 (guint16, size);

  for (gsize i = 0; i < size; i++)
    {
      const guint8 *channels = picture->pixels[i].channels;

      light[i] = (gint16) (channels[0] + 4 * channels[1] + 2 * channels[2]);
    }
  for (gsize i = width + 1; i < size; i++)
    soft[i] = (gint16) (light[i] + light[i - 1] + light[i - width] + light[i - width - 1]);
  for (gsize i = 2 * width + 2; i + 2 * width + 2 < size; i++)
    {
      int across = abs (soft[i] - soft[i - 2]) + abs (soft[i] - soft[i + 2]);
      int down = abs (soft[i] - soft[i - 2 * width]) + abs (soft[i] - soft[i + 2 * width]);

      strengths[i] = MIN (across, down) / 4;
    }
  return strengths;
}

static gboolean
is_strongest (const guint16 *at, gssize width)
{
  for (gssize y = -APART; y <= APART; y++)
    for (gssize x = -APART; x <= APART; x++)
      if (at[y * width + x] + (y * width + x < 0) > *at)
        return FALSE;
  return TRUE;
}

static void
describe (Corner *corner, const BwPixels *picture)
{
  int sums[BW_CHANNELS] = { 0 };

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      const BwPixel *top = bw_pixels_at (picture, corner->x - REACH + i % SIDE * STRIDE,
                                         corner->y - REACH + i / SIDE * STRIDE);
      const BwPixel *bottom = top + picture->width;

      for (int c = 0; c < BW_CHANNELS; c++)
        {
          corner->blocks[i].channels[c] = (top[0].channels[c] + top[1].channels[c]
                                           + bottom[0].channels[c] + bottom[1].channels[c])
                                          / 4;
          sums[c] += corner->blocks[i].channels[c];
        }
    }
  for (int c = 0; c < BW_CHANNELS; c++)
    {
      corner->brightness += sums[c];
      for (int i = 0; i < SIDE * SIDE; i++)
        corner->contrast += abs (corner->blocks[i].channels[c] - sums[c] / (SIDE * SIDE));
    }
}

static int
compare_strengths (gconstpointer a, gconstpointer b)
{
  return ((const Corner *) b)->strength - ((const Corner *) a)->strength;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const Corner *) a)->rank - ((const Corner *) b)->rank;
}

static int
compare_brightness (gconstpointer a, gconstpointer b)
{
  return ((const Corner *) a)->brightness - ((const Corner *) b)->brightness;
}

/* The darkest first. */
static GArray *
find_corners (const BwPixels *picture)
{
  g_autofree guint16 *strengths = measure_corners (picture);
  int zones_across = picture->width / ZONE + 1;
  g_autofree int *counts = g_new0 (int, (gsize) zones_across *(picture->height / ZONE + 1));
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (Corner));

  for (int y = REACH; y + REACH < picture->height; y++)
    for (int x = REACH; x + REACH < picture->width; x++)
      {
        const guint16 *at = strengths + (gsize) y * picture->width + x;

        if (*at >= LEAST_STRENGTH && *at > at[-1] && *at >= at[1]
            && is_strongest (at, picture->width))
          g_array_append_vals (corners, &(Corner){ .x = x, .y = y, .strength = *at }, 1);
      }
  g_array_sort (corners, compare_strengths);
  for (guint i = 0; i < corners->len; i++)
    {
      Corner *corner = &g_array_index (corners, Corner, i);

      corner->rank = counts[corner->y / ZONE * zones_across + corner->x / ZONE]++;
    }
  g_array_sort (corners, compare_ranks);
  g_array_set_size (corners, MIN (corners->len, MOST_CORNERS));
  for (guint i = 0; i < corners->len; i++)
    describe (&g_array_index (corners, Corner, i), picture);
  g_array_sort (corners, compare_brightness);
  return corners;
}

/* A corner may be found a pixel off. */
static void
vote (BwEcho *echo, int distance, double weight)
{
  for (int lag = MAX (distance - 1, 0); lag <= distance + 1 && lag < echo->n_lags; lag++)
    echo->at[lag] += lag == distance ? weight : weight / 2;
}

void
bw_echo_corners (const BwPixels *picture, BwEcho echoes[2], BwEcho in_line[2])
{
  g_autoptr (GArray) found = find_corners (picture);
  const Corner *corners = (const Corner *) found->data;
  g_autofree guint *twins = g_new0 (guint, found->len);

  in_line[0] = echoes[0] = (BwEcho){ MIN (picture->width, BW_MOST_LAG) };
  in_line[1] = echoes[1] = (BwEcho){ MIN (picture->height, BW_MOST_LAG) };
  for (guint a = 0; a < found->len; a++)
    {
      int alike = corners[a].contrast * 2 / 5;
      guint count = 0;

      for (guint b = a + 1; b < found->len && corners[b].brightness - corners[a].brightness < alike;
           b++)
        if (bw_pixels_difference (corners[a].blocks, corners[b].blocks, SIDE * SIDE) < alike)
          twins[count++] = b;
      /* A pattern within one tile has many twins, and must not outvote the pieces. */
      for (guint i = 0; i < count; i++)
        {
          int apart[2] = { ABS (corners[a].x - corners[twins[i]].x),
                           ABS (corners[a].y - corners[twins[i]].y) };

          for (int is_down = 0; is_down < 2; is_down++)
            {
              vote (&echoes[is_down], apart[is_down], 1.0 / (count + 4));
              if (apart[!is_down] <= 1)
                vote (&in_line[is_down], apart[is_down], 1.0 / (count + 4));
            }
        }
    }
}
