/* The tiles of merge boards. An item's level is shown as a number and as a shape. Each time that
 * the shapes start over, a dot is added in a corner. */
#include <pango/pangocairo.h>

#include "render/art.h"

enum
{
  MIN_SIZE_FOR_TEXT = 10
};

static const BwVertex centre = { 0.5, 0.5 };

static void
find_tiles (const BwMap *map, BwTile *tiles)
{
  for (int i = 0; i < bw_map_area (map); i++)
    tiles[i] = map->cells[i];
}

static void
draw_ground (const BwPainter *painter, BwTile tile)
{
  bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->floor, 1);
  bw_paint_rounded (painter, bw_bounds_inset (0.04), 0.12);
  bw_paint_fill (painter, painter->theme->ink, 0.07);
}

static void
draw_number (const BwPainter *painter, int number, BwColour colour)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (painter->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, (number < 10 ? 0.42 : 0.32) * painter->size
                                                      * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (painter->cr, painter->size / 2.0 - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                 painter->size / 2.0 - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_layout_path (painter->cr, layout);
  bw_paint_fill (painter, colour, 1);
}

static void
draw_piece (const BwPainter *painter, BwTile tile)
{
  guint8 cell = tile & BW_TILE_CELL;
  static const struct
  {
    int corners;
    double turn, radius;
  } shapes[] = { { 48, 0, 0.36 }, { 4, 0.5, 0.47 }, { 4, 0, 0.44 },
                 { 5, 0, 0.42 },  { 6, 0.5, 0.43 }, { 5, 0.5, 0.42 } };
  static const BwColour colours[] = { 0x9fd4ff, 0x8fe3a8, 0xffe17a, 0xffb070,
                                      0xff9db0, 0xd4b0ff, 0x7fe0dc };
  static const BwVertex pips[] = { { 0.13, 0.13 }, { 0.87, 0.13 }, { 0.87, 0.87 }, { 0.13, 0.87 } };
  const BwColour edge = 0x25232e;

  if (cell == 0)
    return;

  gsize shape = (cell - 1) % G_N_ELEMENTS (shapes);
  gsize round = (cell - 1) / G_N_ELEMENTS (shapes);

  bw_paint_polygon (painter, centre, shapes[shape].radius, shapes[shape].corners,
                    shapes[shape].turn);
  bw_paint_outlined (painter, colours[(cell - 1) % G_N_ELEMENTS (colours)], edge, 0.04);
  for (gsize i = 0; i < MIN (round, G_N_ELEMENTS (pips)); i++)
    bw_paint_circle (painter, pips[i], 0.07);
  bw_paint_outlined (painter, 0xffffff, edge, 0.03);
  if (painter->size >= MIN_SIZE_FOR_TEXT)
    draw_number (painter, cell, edge);
}

const BwArt bw_merge_art = { &bw_merge_kind, find_tiles, draw_ground, draw_piece };
