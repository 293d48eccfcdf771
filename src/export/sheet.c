#include "export/sheet.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "core/titles.h"

/* The size at which vector tiles are drawn before they are scaled. */
enum
{
  VECTOR_TILE = 100,
  MOST_SKINNED_SIDE = 4096 /* pixels of one level on a page */
};

static const BwTheme *
paper_theme (void)
{
  return bw_theme_get (FALSE, FALSE);
}

BwTheme
bw_sheet_theme (const BwSheetLevels *levels)
{
  BwTheme theme = *paper_theme ();

  theme.tiles = levels->skin;
  return theme;
}

void
bw_sheet_draw_text (cairo_t *cr, const char *text, double width, double height)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, 0.55 * height * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  bw_set_colour (cr, paper_theme ()->ink, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (layout);
}

/* Viewers blend the edges of shapes that merely touch, so a base colour lies under the tiles. */
static void
draw_base (cairo_t *cr, const BwMap *map, const BwTile *tiles, gboolean walls)
{
  for (int i = 0; i < bw_map_area (map); i++)
    {
      BwPoint at = bw_map_point (map, i);
      gboolean joins = bw_tile_joins (tiles[i]) != 0;

      if (walls ? joins : !(tiles[i] & BW_TILE_SPRITE))
        cairo_rectangle (cr, at.x * VECTOR_TILE, at.y * VECTOR_TILE, VECTOR_TILE, VECTOR_TILE);
    }
  bw_set_colour (cr, walls ? paper_theme ()->wall : paper_theme ()->floor, 1);
  cairo_fill (cr);
}

static void
draw_vectors (cairo_t *cr, const BwLevel *level, double tile_size)
{
  g_autofree BwTile *tiles = bw_render_dup_picture_tiles (level, paper_theme ());
  const BwMap *map = level->map;

  cairo_scale (cr, tile_size / VECTOR_TILE, tile_size / VECTOR_TILE);
  draw_base (cr, map, tiles, FALSE);
  draw_base (cr, map, tiles, TRUE);
  for (int i = 0; i < bw_map_area (map); i++)
    {
      BwPoint at = bw_map_point (map, i);

      cairo_save (cr);
      cairo_translate (cr, at.x * VECTOR_TILE, at.y * VECTOR_TILE);
      bw_art_draw_tile (bw_art_for (level->kind), &(BwPainter){ cr, VECTOR_TILE, paper_theme () },
                        tiles[i]);
      cairo_restore (cr);
    }
}

static void
draw_level (cairo_t *cr, const BwLevel *level, guint number, const BwSheetGrid *grid,
            const BwTheme *theme)
{
  double tile = MIN (grid->max_tile, MIN (grid->cell_width / level->map->width,
                                          grid->cell_height / level->map->height));

  if (grid->caption_height > 0)
    {
      g_autofree char *digits = g_strdup_printf ("%u", number);
      const char *title = bw_level_caption (level);
      g_autofree char *caption = g_strjoin ("  ", digits, *title ? title : NULL, NULL);

      bw_sheet_draw_text (cr, caption, grid->cell_width, grid->caption_height);
      cairo_translate (cr, 0, grid->caption_height);
    }
  if (grid->as_pixels || theme->tiles)
    {
      int most = MOST_SKINNED_SIDE / MAX (level->map->width, level->map->height);
      int pixels = grid->as_pixels ? (int) tile : MIN (theme->tiles->side, most);
      g_autoptr (cairo_surface_t) image = bw_render_level (level, theme, pixels);

      if (!grid->as_pixels)
        cairo_scale (cr, tile / pixels, tile / pixels);
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
    }
  else
    draw_vectors (cr, level, tile);
}

gboolean
bw_sheet_draw (cairo_t *cr, const BwSheetLevels *levels, guint first, const BwSheetGrid *grid,
               GError **error)
{
  BwTheme theme = bw_sheet_theme (levels);

  for (int i = 0; i < grid->columns * grid->rows && first + i < levels->indices->len; i++)
    {
      guint index = bw_indices_get (levels->indices, first + i);
      int row = i / grid->columns;

      if (!bw_progress_update (levels->progress, first + i, levels->indices->len, error))
        return FALSE;
      cairo_save (cr);
      cairo_translate (cr, i % grid->columns * (grid->cell_width + grid->gap),
                       row * (grid->cell_height + grid->caption_height + grid->gap));
      draw_level (cr, bw_collection_get (levels->collection, index), index + 1, grid, &theme);
      cairo_restore (cr);
    }
  return TRUE;
}
