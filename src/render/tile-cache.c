#include "render/tile-cache.h"

#include <string.h>

enum
{
  PIXEL_SIZE = 4
};

BwTileCache *
bw_tile_cache_new (const BwArt *art, const BwTheme *theme, int size)
{
  BwTileCache *cache = g_new (BwTileCache, 1);

  *cache = (BwTileCache){ art, theme, size,
                          g_hash_table_new_full (NULL, NULL, NULL,
                                                 (GDestroyNotify) cairo_surface_destroy) };
  return cache;
}

void
bw_tile_cache_free (BwTileCache *cache)
{
  g_hash_table_unref (cache->surfaces);
  g_free (cache);
}

cairo_surface_t *
bw_tile_cache_get (BwTileCache *cache, BwTile tile)
{
  cairo_surface_t *surface = g_hash_table_lookup (cache->surfaces, GUINT_TO_POINTER (tile));

  if (surface)
    return surface;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cache->size, cache->size);

  g_autoptr (cairo_t) cr = cairo_create (surface);

  bw_art_draw_tile (cache->art, &(BwPainter){ cr, cache->size, cache->theme }, tile);
  cairo_surface_flush (surface);
  g_hash_table_insert (cache->surfaces, GUINT_TO_POINTER (tile), surface);
  return surface;
}

cairo_surface_t *
bw_tile_cache_compose (BwTileCache *cache, const BwTile *tiles, int stride, BwRect part)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, part.width * cache->size, part.height * cache->size);
  guchar *pixels = cairo_image_surface_get_data (image);
  gsize image_row = cairo_image_surface_get_stride (image);
  gsize tile_row = (gsize) cache->size * PIXEL_SIZE;
  /* A large level at a small zoom has tens of thousands of cells, but only a few dozen different
   * tiles. This direct-mapped cache saves a hash lookup for each cell. */
  struct
  {
    BwTile tile;
    const guchar *pixels;
  } recent[251] = { { 0 } };

  for (int y = 0; pixels && y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      {
        BwTile tile = tiles[(part.y + y) * stride + part.x + x];
        gsize bucket = tile % G_N_ELEMENTS (recent);
        guchar *target = pixels + image_row * y * cache->size + tile_row * x;

        if (!recent[bucket].pixels || recent[bucket].tile != tile)
          {
            recent[bucket].tile = tile;
            recent[bucket].pixels = cairo_image_surface_get_data (bw_tile_cache_get (cache, tile));
          }
        for (int line = 0; line < cache->size; line++)
          memcpy (target + image_row * line, recent[bucket].pixels + tile_row * line, tile_row);
      }
  cairo_surface_mark_dirty (image);
  return image;
}

BwTile *
bw_render_dup_picture_tiles (const BwLevel *level, const BwTheme *theme)
{
  BwTile *tiles = bw_art_dup_tiles (bw_art_for (level->kind), level->map);

  for (int i = 0; !theme->tiles && i < bw_map_area (level->map); i++)
    if (tiles[i] == BW_TILE_OUTSIDE)
      tiles[i] = BW_TILE_SPRITE;
  return tiles;
}

cairo_surface_t *
bw_render_level (const BwLevel *level, const BwTheme *theme, int size)
{
  g_autoptr (BwTileCache) cache = bw_tile_cache_new (bw_art_for (level->kind), theme, size);
  g_autofree BwTile *tiles = bw_render_dup_picture_tiles (level, theme);

  return bw_tile_cache_compose (cache, tiles, level->map->width, bw_map_bounds (level->map));
}
