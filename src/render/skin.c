/* The format has no header, so the tile size is found by trying each size that divides the picture.
 * At the right size, the first tile is floor, the next two are a man and a box in the middle of
 * that floor, and the row below has the same shapes on a slot. */
#include "render/skin.h"

#include <glib/gi18n-lib.h>

#include "boxes/geometry.h"
#include "core/error.h"
#include "render/image.h"
#include "render/painter.h"

enum
{
  MAX_COLUMNS = 32,
  SAMPLES = 24, /* tiles are compared on a grid of 24 × 24 sample points */
  /* The side of a corner, and the margin around the middle, in sample points. */
  CORNER = 3,
  MARGIN = 6,
  /* Differences of colour, out of 255. The first two are means over sample points: the least by
   * which a piece differs from its ground, and by which any two different tiles do. */
  MIN_PIECE_DIFFERENCE = 8,
  MIN_TILE_DIFFERENCE = 2,
  OUTLINE_DIFFERENCE = 48 /* a pixel that differs this much from the floor is part of a piece */
};

/* The mean difference of two tiles: over all of them, in the middle, and in the corners. */
typedef struct
{
  double whole, middle, corners;
} Difference;

static guint32
sample (const BwSkin *self, BwPoint tile, int x, int y)
{
  return bw_image_row (
      self->image,
      tile.y * self->side
          + (2 * y + 1) * self->side
                / (2 * SAMPLES))[tile.x * self->side + (2 * x + 1) * self->side / (2 * SAMPLES)];
}

static Difference
compare (const BwSkin *self, BwPoint a, BwPoint b)
{
  Difference sum = { 0 };

  for (int y = 0; y < SAMPLES; y++)
    for (int x = 0; x < SAMPLES; x++)
      {
        double difference = bw_pixel_difference (sample (self, a, x, y), sample (self, b, x, y));
        int across = MIN (x, SAMPLES - 1 - x);
        int down = MIN (y, SAMPLES - 1 - y);

        sum.whole += difference / (SAMPLES * SAMPLES);
        if (MIN (across, down) >= MARGIN)
          sum.middle += difference / ((SAMPLES - 2 * MARGIN) * (SAMPLES - 2 * MARGIN));
        if (MAX (across, down) < CORNER)
          sum.corners += difference / (4 * CORNER * CORNER);
      }
  return sum;
}

/* Compares a piece's tile with the bare ground in its row. Returns 1 if they differ only in the
 * middle, and down to -1 if they differ only in the corners or not at all. */
static double
centring (const BwSkin *self, BwPoint tile)
{
  Difference difference = compare (self, (BwPoint){ 0, tile.y }, tile);

  return difference.middle < MIN_PIECE_DIFFERENCE
             ? -1
             : (difference.middle - difference.corners) / (difference.middle + difference.corners);
}

/* Returns how much the silhouettes of two pieces differ, from 0 to 1: the Jaccard distance of the
 * sample points that they cover. */
static double
compare_outlines (const BwSkin *self, BwPoint a, BwPoint b)
{
  int either = 1;
  int one = 0;

  for (int y = 0; y < SAMPLES; y++)
    for (int x = 0; x < SAMPLES; x++)
      {
        gboolean in_a = bw_pixel_difference (sample (self, a, x, y),
                                             sample (self, (BwPoint){ 0, a.y == 1 }, x, y))
                        > OUTLINE_DIFFERENCE;
        gboolean in_b = bw_pixel_difference (sample (self, b, x, y),
                                             sample (self, (BwPoint){ 0, b.y == 1 }, x, y))
                        > OUTLINE_DIFFERENCE;

        either += in_a || in_b;
        one += in_a != in_b;
      }
  return (double) one / either;
}

/* Returns how well the picture fits the format at this tile size, or 0 if it does not. */
static double
score_as_skin (const BwSkin *self)
{
  const double min_centring = 0.3;
  const double max_outline_difference = 0.6;
  const BwPoint floor = { 0, 0 };
  double men = MIN (centring (self, (BwPoint){ 1, 0 }), centring (self, (BwPoint){ 1, 1 }));
  /* A box may fill its tile. */
  double boxes = MIN (centring (self, (BwPoint){ 2, 0 }), centring (self, (BwPoint){ 2, 1 }));

  if (men < min_centring
      || compare_outlines (self, (BwPoint){ 1, 0 }, (BwPoint){ 1, 1 }) > max_outline_difference
      || compare (self, floor, (BwPoint){ 1, 0 }).corners > OUTLINE_DIFFERENCE / 2.0 || boxes <= -1
      || compare (self, floor, (BwPoint){ 0, 1 }).whole < MIN_TILE_DIFFERENCE
      || compare (self, floor, (BwPoint){ 1, 3 }).whole < MIN_TILE_DIFFERENCE
      || compare (self, (BwPoint){ 1, 0 }, (BwPoint){ 2, 0 }).whole < MIN_TILE_DIFFERENCE)
    return 0;
  return 1 + men + boxes / 2;
}

GArray *
bw_skin_list_sides (const BwSkin *self)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (int));
  int width = cairo_image_surface_get_width (self->image);
  int height = cairo_image_surface_get_height (self->image);

  for (int columns = BW_LEAST_SKIN_TILES; columns <= MAX_COLUMNS; columns++)
    {
      int side = width / columns;

      if (width % columns == 0 && side >= BW_LEAST_SKIN_TILE && height % side == 0
          && height / side >= BW_LEAST_SKIN_TILES)
        g_array_append_val (sides, side);
    }
  return sides;
}

gboolean
bw_skin_has_room_for_faces (const BwSkin *self)
{
  return cairo_image_surface_get_height (self->image) / self->side >= BW_SKIN_FACES_ROW + 2;
}

/* Whether rows 4 and 5 show the man facing four ways, and not the frames of an animation. */
static gboolean
guess_faces (const BwSkin *self)
{
  const double turned_outline = 0.25;
  const BwPoint left = { 1, BW_SKIN_FACES_ROW };
  const BwPoint right = { 3, BW_SKIN_FACES_ROW };

  if (!bw_skin_has_room_for_faces (self))
    return FALSE;

  /* An animation takes four rows. A skin of 6 or 10 rows therefore has two for faces, unless those
   * are empty. */
  if (cairo_image_surface_get_height (self->image) / self->side % 4 == 2)
    return compare (self, (BwPoint){ 0, 0 }, left).middle >= MIN_PIECE_DIFFERENCE
           && compare (self, left, right).whole > 0;
  return compare_outlines (self, left, right) > turned_outline;
}

static void
clear (gpointer skin)
{
  cairo_surface_destroy (((BwSkin *) skin)->image);
}

BwSkin *
bw_skin_ref (const BwSkin *self)
{
  return g_atomic_rc_box_acquire ((BwSkin *) self);
}

void
bw_skin_unref (BwSkin *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

BwSkin *
bw_skin_correct (const BwSkin *self, int side, gboolean has_faces)
{
  BwSkin *skin = g_atomic_rc_box_new (BwSkin);

  *skin = (BwSkin){ cairo_surface_reference (self->image), side };
  skin->has_faces = has_faces && bw_skin_has_room_for_faces (skin);
  skin->has_cap = compare (skin, (BwPoint){ 2, 2 }, (BwPoint){ 1, 3 }).whole >= MIN_TILE_DIFFERENCE;
  return skin;
}

BwSkin *
bw_skin_new (GBytes *bytes, const char *name, int side, GError **error)
{
  g_autoptr (cairo_surface_t) image = bw_image_decode (bytes, name, BW_MOST_SKIN_PIXELS, error);

  if (!image)
    return NULL;

  BwSkin best = { image };
  g_autoptr (GArray) sides = bw_skin_list_sides (&best);
  double most = 0;

  for (guint i = 0; i < sides->len; i++)
    {
      BwSkin tried = { image, g_array_index (sides, int, i) };
      double score = side ? tried.side == side : score_as_skin (&tried);

      if (score > most)
        {
          most = score;
          best = tried;
        }
    }
  if (best.side)
    return bw_skin_correct (&best, best.side, guess_faces (&best));
  g_set_error (
      error, BW_ERROR, BW_ERROR_REFUSED,
      side || sides->len == 0 ? _ (
          "%s: This is no skin: %d × %d pixels do not divide into at least 4 × 4 such square tiles")
                              : _ ("%s: This is no skin: its %d × %d pixels do not begin with a "
                                   "floor, a man and a box"),
      name, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image));
  return NULL;
}
