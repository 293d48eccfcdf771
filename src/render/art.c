#include "render/art.h"

#include "render/skin-art.h"

/* Below this, grid lines would hide the level. */
enum
{
  MIN_GRID_SIZE = 7
};

enum
{
  HATCHES = 3
};

const BwArt *
bw_art_for (const BwKind *kind)
{
  static const BwArt *const arts[] = { &bw_box_art, &bw_merge_art };

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    if (arts[i]->kind == kind)
      return arts[i];
  g_assert_not_reached ();
}

BwTile *
bw_art_dup_tiles (const BwArt *art, const BwMap *map)
{
  BwTile *tiles = g_new (BwTile, bw_map_area (map));

  art->find_tiles (map, tiles);
  return tiles;
}

static void
draw_grid (const BwPainter *painter)
{
  cairo_rectangle (painter->cr, 0, 0, painter->size, 1);
  cairo_rectangle (painter->cr, 0, 1, 1, painter->size - 1);
  bw_paint_fill (painter, painter->theme->ink, painter->theme->grid_alpha);
}

static void
draw_frame (const BwPainter *painter, BwColour colour)
{
  bw_paint_fill_rect (painter, bw_bounds_inset (0), colour, 0.2);
  bw_paint_rounded (painter, bw_bounds_inset (0.11), 0.06);
  bw_paint_stroke (painter, painter->theme->backdrop, 0.04);
  bw_paint_rounded (painter, bw_bounds_inset (0.05), 0.1);
  bw_paint_stroke (painter, colour, 0.1);
}

/* A dead cell is hatched, so that it shows without relying on colour. The lines continue in the
 * next tile. */
static void
draw_dead (const BwPainter *painter)
{
  bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->ink, 0.06);
  if (painter->size < MIN_GRID_SIZE)
    return;
  cairo_save (painter->cr);
  bw_paint_rect (painter, bw_bounds_inset (0));
  cairo_clip (painter->cr);
  for (int i = 0; i <= 2 * HATCHES; i++)
    {
      double reach = (double) i / HATCHES;

      bw_paint_lines (painter, (BwVertex[]){ { reach + 1, -1 }, { -1, reach + 1 } }, 2);
    }

  double width = MAX (1, painter->size / 40.0);

  /* A skin's floor may have any colour, so the lines get an outline for contrast. */
  if (painter->theme->tiles)
    {
      bw_set_colour (painter->cr, painter->theme->backdrop, 0.3);
      cairo_set_line_width (painter->cr, 3 * width);
      cairo_stroke_preserve (painter->cr);
    }
  bw_set_colour (painter->cr, painter->theme->ink, painter->theme->tiles ? 0.4 : 0.16);
  cairo_set_line_width (painter->cr, width);
  cairo_stroke (painter->cr);
  cairo_restore (painter->cr);
}

void
bw_art_draw_tile (const BwArt *art, const BwPainter *painter, BwTile tile)
{
  BwMark marks = tile >> BW_TILE_MARKS_SHIFT;
  /* A skin draws the floor and the piece as one picture, so all marks go on top of it. */
  gboolean is_skinned = art->takes_skins && painter->theme->tiles
                        && bw_skin_draw_tile (painter->theme->tiles, painter, tile);

  if (!is_skinned && !(tile & BW_TILE_SPRITE))
    art->draw_ground (painter, tile);
  if ((tile & BW_TILE_GRID) && painter->size >= MIN_GRID_SIZE)
    draw_grid (painter);
  if (marks & BW_MARK_DEAD)
    draw_dead (painter);
  if (marks & BW_MARK_HELD)
    bw_paint_fill_rect (painter, bw_bounds_inset (0), painter->theme->accent,
                        is_skinned ? 0.35 : 0.6);
  if (!is_skinned)
    art->draw_piece (painter, tile);
  if (marks & BW_MARK_REACH)
    {
      bw_paint_circle (painter, (BwVertex){ 0.5, 0.5 }, 0.08);
      bw_paint_outlined (painter, painter->theme->accent, painter->theme->backdrop, 0.025);
    }
  if (marks & BW_MARK_TARGET)
    draw_frame (painter, painter->theme->accent);
  if (marks & BW_MARK_FAULT)
    draw_frame (painter, painter->theme->fault);
}
