/* Renders levels to images. A cache draws each different tile once, for one size and theme, and
 * copies its pixels after that. A cache must be used by one thread at a time. */
#pragma once

#include "render/art.h"

typedef struct
{
  const BwArt *art;
  const BwTheme *theme;
  int size;
  /* From each BwTile that has been drawn to its image. */
  GHashTable *surfaces;
} BwTileCache;

/* `size` is in pixels. The theme is not copied, and must outlive the cache. */
BwTileCache *bw_tile_cache_new (const BwArt *art, const BwTheme *theme, int size);
void bw_tile_cache_free (BwTileCache *cache);

/* Returns the tile's image, which the cache owns. */
cairo_surface_t *bw_tile_cache_get (BwTileCache *cache, BwTile tile);
/* Returns a new image of the cells in `part`. `tiles` holds the whole map, with `stride` tiles in
 * each row. */
cairo_surface_t *bw_tile_cache_compose (BwTileCache *cache, const BwTile *tiles, int stride,
                                        BwRect part);

/* Returns a new image of the whole level, with tiles of `size` pixels. */
cairo_surface_t *bw_render_level (const BwLevel *level, const BwTheme *theme, int size);
/* Like bw_art_dup_tiles(), but for an exported picture: the floor outside the walls is transparent,
 * unless a skin gives it a background. */
BwTile *bw_render_dup_picture_tiles (const BwLevel *level, const BwTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwTileCache, bw_tile_cache_free)
