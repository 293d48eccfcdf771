#include "render/skin-sheet.h"

#include "boxes/block.h"
#include "render/art.h"
#include "render/skin-art.h"

enum
{
  SHEET_ROWS = 6
};

static BwTile
wall_with (guint joins)
{
  return BW_WALL | joins << BW_TILE_JOINS_SHIFT;
}

cairo_surface_t *
bw_skin_draw_sheet (const BwTheme *theme, int side)
{
  const guint across = BW_JOIN_WEST | BW_JOIN_EAST;
  const guint down = BW_JOIN_NORTH | BW_JOIN_SOUTH;
  BwTile tiles[SHEET_ROWS][BW_LEAST_SKIN_TILES] = {
    { BW_LAND, BW_MAN0, BW_BOX0, BW_TILE_OUTSIDE },
    { BW_SLOT, BW_MAN1, BW_BOX1, BW_TILE_OUTSIDE },
    { wall_with (across | down), wall_with (across), wall_with (G_MAXUINT8), BW_TILE_OUTSIDE },
    { wall_with (down), wall_with (0), BW_TILE_OUTSIDE, BW_TILE_OUTSIDE },
  };
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, BW_LEAST_SKIN_TILES * side, SHEET_ROWS * side);
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (int y = 0; y < SHEET_ROWS; y++)
    for (int x = 0; x < BW_LEAST_SKIN_TILES; x++)
      {
        if (y >= BW_SKIN_FACES_ROW)
          tiles[y][x] = bw_tile_face (y == BW_SKIN_FACES_ROW ? BW_MAN0 : BW_MAN1, bw_skin_faces[x]);
        cairo_save (cr);
        cairo_translate (cr, x * side, y * side);
        bw_art_draw_tile (&bw_box_art, &(BwPainter){ cr, side, theme }, tiles[y][x]);
        cairo_restore (cr);
      }
  return image;
}
