#include "render/skin-art.h"

#include "boxes/block.h"
#include "render/image.h"

enum
{
  /* In a moving piece, a pixel that differs from the floor by this much, out of 255, is fully
   * opaque. */
  OPAQUE_DIFFERENCE = 40
};

static const BwPoint cap = { 2, 2 }, background = { 3, 2 };
const BwDirection bw_skin_faces[BW_N_DIRECTIONS] = { BW_UP, BW_LEFT, BW_DOWN, BW_RIGHT };

static BwPoint
place_of_wall (gboolean joins_across, gboolean joins_down)
{
  return (BwPoint){ !joins_down, 2 + !joins_across };
}

static BwPoint
place_of_piece (const BwSkin *skin, BwTile tile)
{
  BwBlock cell = tile & BW_TILE_CELL;
  BwPoint place = { bw_block_is_man (cell) ? 1 : 2, bw_block_is_slot (cell) };

  for (int i = 0; i < BW_N_DIRECTIONS && skin->has_faces && bw_block_is_man (cell); i++)
    if (bw_tile_facing (tile) == bw_skin_faces[i])
      return (BwPoint){ i, BW_SKIN_FACES_ROW + place.y };
  return place;
}

static const guint32 *
row_of (const BwSkin *skin, BwPoint place, int y)
{
  return bw_image_row (skin->image, place.y * skin->side + y) + (gsize) place.x * skin->side;
}

static guint32
fade (guint32 pixel, guint32 alpha)
{
  guint32 faded = 0;

  for (int shift = 0; shift < 32; shift += 8)
    faded |= (pixel >> shift & 0xff) * alpha / 255 << shift;
  return faded;
}

/* Draws the skin's tile at `place` over the rectangle `part` of `image`. The source is the same
 * rectangle of that tile, moved by `shift`. */
static void
composite (const BwSkin *skin, cairo_surface_t *image, BwPoint place, BwRect part, BwPoint shift)
{
  for (int y = part.y; y < part.y + part.height; y++)
    {
      const guint32 *from = row_of (skin, place, y + shift.y) + shift.x;
      guint32 *to = bw_image_row (image, y);

      for (int x = part.x; x < part.x + part.width; x++)
        to[x] = from[x] >> 24 == 0xff ? from[x] : from[x] + fade (to[x], 255 - (from[x] >> 24));
    }
}

/* Each quarter of a wall comes from the tile that matches the two neighbours next to that quarter.
 * Where four walls meet, the cap is drawn centred on their common corner. */
static void
composite_wall (const BwSkin *skin, cairo_surface_t *image, BwJoin joins)
{
  static const BwJoin corners[2][2] = { { BW_JOIN_NORTH_WEST, BW_JOIN_NORTH_EAST },
                                        { BW_JOIN_SOUTH_WEST, BW_JOIN_SOUTH_EAST } };
  int half = skin->side / 2;
  int rest = skin->side - half;

  for (int down = 0; down < 2; down++)
    for (int across = 0; across < 2; across++)
      {
        BwRect quarter = { across * half, down * half, across ? rest : half, down ? rest : half };

        composite (skin, image,
                   place_of_wall (joins & (across ? BW_JOIN_EAST : BW_JOIN_WEST),
                                  joins & (down ? BW_JOIN_SOUTH : BW_JOIN_NORTH)),
                   quarter, (BwPoint){ 0, 0 });
        if (skin->has_cap && (joins & corners[down][across]))
          composite (skin, image, cap, quarter,
                     (BwPoint){ across ? -half : rest, down ? -half : rest });
      }
}

/* Makes the floor in a piece's tile transparent. Most skins paint it in, and it must not move with
 * the piece. */
static void
remove_floor (const BwSkin *skin, cairo_surface_t *image, BwPoint ground)
{
  for (int y = 0; y < skin->side; y++)
    {
      const guint32 *floor = row_of (skin, ground, y);
      guint32 *row = bw_image_row (image, y);

      for (int x = 0; x < skin->side; x++)
        row[x] = fade (row[x],
                       MIN (255 * bw_pixel_difference (row[x], floor[x]) / OPAQUE_DIFFERENCE, 255));
    }
}

static cairo_surface_t *
compose (const BwSkin *skin, BwTile tile)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, skin->side, skin->side);
  BwBlock cell = tile & BW_TILE_CELL;
  BwRect whole = { 0, 0, skin->side, skin->side };
  BwPoint none = { 0, 0 };
  BwPoint ground = { 0, bw_block_is_slot (cell) };

  if (!(tile & BW_TILE_SPRITE))
    {
      composite (skin, image, tile & BW_TILE_OUTSIDE ? background : none, whole, none);
      if (bw_block_is_slot (cell))
        composite (skin, image, ground, whole, none);
    }
  if (cell == BW_WALL)
    composite_wall (skin, image, bw_tile_joins (tile));
  if (bw_block_is_piece (cell))
    composite (skin, image, place_of_piece (skin, tile), whole, none);
  if (tile & BW_TILE_SPRITE)
    remove_floor (skin, image, ground);
  cairo_surface_mark_dirty (image);
  return image;
}

gboolean
bw_skin_draw_tile (const BwSkin *skin, const BwPainter *painter, BwTile tile)
{
  if ((tile & BW_TILE_CELL) == BW_BRICK)
    return FALSE;

  g_autoptr (cairo_surface_t) image = compose (skin, tile);
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_scale (cr, (double) painter->size / skin->side, (double) painter->size / skin->side);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Small tiles are pixel art, which smoothing would only blur. */
  if (painter->size >= 3 * skin->side)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, skin->side, skin->side);
  cairo_fill (cr);
  cairo_restore (cr);
  return TRUE;
}
