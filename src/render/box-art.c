/* The tiles of box levels. */
#include "boxes/field.h"
#include "render/art.h"
#include "render/man-art.h"

static const BwVertex centre = { 0.5, 0.5 };

static gboolean
is_wall (const BwMap *map, int x, int y)
{
  return bw_map_get (map, (BwPoint){ x, y }) == BW_WALL;
}

static BwJoin
find_joins (const BwMap *map, int x, int y)
{
  gboolean west = is_wall (map, x - 1, y);
  gboolean north = is_wall (map, x, y - 1);
  gboolean east = is_wall (map, x + 1, y);
  gboolean south = is_wall (map, x, y + 1);

  /* A corner matters only between two joined sides, which leaves 47 different walls. */
  return west * BW_JOIN_WEST | north * BW_JOIN_NORTH | east * BW_JOIN_EAST | south * BW_JOIN_SOUTH
         | (north && west && is_wall (map, x - 1, y - 1)) * BW_JOIN_NORTH_WEST
         | (north && east && is_wall (map, x + 1, y - 1)) * BW_JOIN_NORTH_EAST
         | (south && east && is_wall (map, x + 1, y + 1)) * BW_JOIN_SOUTH_EAST
         | (south && west && is_wall (map, x - 1, y + 1)) * BW_JOIN_SOUTH_WEST;
}

static void
find_tiles (const BwMap *map, BwTile *tiles)
{
  g_autofree guint8 *outside = bw_map_find_outside (map);

  for (int y = 0, i = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++, i++)
      if (map->cells[i] == BW_WALL)
        tiles[i] = BW_WALL | find_joins (map, x, y) << BW_TILE_JOINS_SHIFT;
      else
        tiles[i] = map->cells[i] | (outside[i] ? BW_TILE_OUTSIDE : 0);
}

/* A slab seen from the front and above: a thin rim all round, and a deep face to the south. */
static void
draw_wall (const BwPainter *painter, BwJoin joins)
{
  const double rim = 0.05;
  const double face = 0.2;
  const struct
  {
    BwJoin join;
    BwBounds edge;
  } edges[] = {
    { BW_JOIN_WEST, { 0, 0, rim, 1 } },
    { BW_JOIN_NORTH, { 0, 0, 1, rim } },
    { BW_JOIN_EAST, { 1 - rim, 0, 1, 1 } },
    { BW_JOIN_SOUTH, { 0, 1 - face, 1, 1 } },
    { BW_JOIN_NORTH_WEST, { 0, 0, rim, rim } },
    { BW_JOIN_NORTH_EAST, { 1 - rim, 0, 1, rim } },
    { BW_JOIN_SOUTH_EAST, { 1 - rim, 1 - face, 1, 1 } },
    { BW_JOIN_SOUTH_WEST, { 0, 1 - face, rim, 1 } },
  };

  bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->wall, 1);
  if (!(joins & BW_JOIN_NORTH))
    bw_paint_fill_rect (painter, (BwBounds){ 0, 0, 1, 2 * rim }, 0xffffff, 0.22);
  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    if (!(joins & edges[i].join))
      bw_paint_rect (painter, edges[i].edge);
  bw_paint_fill (painter, painter->theme->wall_edge, 1);
}

static void
draw_brick (const BwPainter *painter)
{
  static const BwBounds bricks[] = {
    { 0.03, 0.03, 0.47, 0.22 }, { 0.53, 0.03, 0.97, 0.22 }, { 0, 0.28, 0.22, 0.47 },
    { 0.28, 0.28, 0.72, 0.47 }, { 0.78, 0.28, 1, 0.47 },
  };

  bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->mortar, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (bricks); i++)
    {
      bw_paint_rect (painter, bricks[i]);
      bw_paint_rect (painter, (BwBounds){ bricks[i].left, bricks[i].top + 0.5, bricks[i].right,
                                          bricks[i].bottom + 0.5 });
    }
  bw_paint_fill (painter, painter->theme->brick, 1);
}

/* A slot is a mark on the floor. Its corners still show around a man who stands on it. */
static void
draw_slot (const BwPainter *painter)
{
  const double near = 0.1;
  const double far = 0.27;

  bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->slot, 0.14);
  for (int corner = 0; corner < 4; corner++)
    {
      BwVertex tip = { corner & 1 ? 1 - near : near, corner & 2 ? 1 - near : near };
      BwVertex end = { corner & 1 ? 1 - far : far, corner & 2 ? 1 - far : far };

      bw_paint_lines (painter, (BwVertex[]){ { end.x, tip.y }, tip, { tip.x, end.y } }, 3);
    }
  bw_paint_stroke (painter, painter->theme->slot, 0.06);
  bw_paint_polygon (painter, centre, 0.15, 4, 0);
  bw_paint_fill (painter, painter->theme->slot, 1);
}

static void
draw_ground (const BwPainter *painter, BwTile tile)
{
  BwBlock cell = tile & BW_TILE_CELL;

  if (cell == BW_WALL)
    draw_wall (painter, bw_tile_joins (tile));
  else if (cell == BW_BRICK)
    draw_brick (painter);
  else
    bw_paint_fill_rect (painter, bw_bounds_inset (0),
                        tile & BW_TILE_OUTSIDE ? painter->theme->outside : painter->theme->floor,
                        1);
  if (bw_block_is_slot (cell))
    draw_slot (painter);
}

/* A frame of planks with a cross brace. */
static void
draw_crate (const BwPainter *painter, BwColour wood, BwColour edge)
{
  const double inner = 0.23;

  bw_paint_rounded (painter, (BwBounds){ 0.07, 0.12, 0.93, 0.97 }, 0.08);
  bw_paint_fill (painter, 0x000000, 0.18);
  bw_paint_rounded (painter, bw_bounds_inset (0.09), 0.06);
  bw_paint_outlined (painter, wood, edge, 0.045);
  bw_paint_fill_rect (painter, bw_bounds_inset (inner), edge, 0.42);
  for (int is_wood = 0; is_wood < 2; is_wood++)
    {
      cairo_save (painter->cr);
      bw_paint_rect (painter, bw_bounds_inset (inner));
      cairo_clip (painter->cr);
      bw_paint_lines (painter, (BwVertex[]){ { inner, inner }, { 1 - inner, 1 - inner } }, 2);
      bw_paint_lines (painter, (BwVertex[]){ { 1 - inner, inner }, { inner, 1 - inner } }, 2);
      bw_paint_stroke (painter, is_wood ? wood : edge, is_wood ? 0.1 : 0.16);
      cairo_restore (painter->cr);
    }
  bw_paint_rect (painter, bw_bounds_inset (inner));
  bw_paint_stroke (painter, edge, 0.035);
}

/* A box on a slot shows the slot's diamond, so that it differs from a loose box by more than
 * colour. */
static void
draw_placed_box (const BwPainter *painter)
{
  draw_crate (painter, painter->theme->placed, painter->theme->placed_edge);
  bw_paint_polygon (painter, centre, 0.21, 4, 0);
  bw_paint_outlined (painter, 0xffffff, painter->theme->placed_edge, 0.035);
}

static void
draw_piece (const BwPainter *painter, BwTile tile)
{
  BwBlock cell = tile & BW_TILE_CELL;

  if (cell == BW_BOX0)
    draw_crate (painter, painter->theme->box, painter->theme->box_edge);
  else if (cell == BW_BOX1)
    draw_placed_box (painter);
  else if (bw_block_is_man (cell))
    bw_draw_man (painter, bw_tile_facing (tile));
}

const BwArt bw_box_art = { &bw_box_kind, find_tiles, draw_ground, draw_piece, .takes_skins = TRUE };
