#include "render/skin-sheet.h"

#include "boxes/block.h"
#include "render/skin-art.h"
#include "render/tile-cache.h"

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
  g_autoptr (BwTileCache) cache = bw_tile_cache_new (&bw_box_art, theme, side);

  for (int x = 0; x < BW_LEAST_SKIN_TILES; x++)
    {
      tiles[BW_SKIN_FACES_ROW][x] = bw_tile_face (BW_MAN0, bw_skin_faces[x]);
      tiles[BW_SKIN_FACES_ROW + 1][x] = bw_tile_face (BW_MAN1, bw_skin_faces[x]);
    }
  return bw_tile_cache_compose (cache, (const BwTile *) tiles, BW_LEAST_SKIN_TILES,
                                (BwRect){ 0, 0, BW_LEAST_SKIN_TILES, SHEET_ROWS });
}
