/* Tiles as pixels, each drawn once for a size and a theme. */
#pragma once

#include "render/art.h"

typedef struct
{
  const BwArt *art;
  const BwTheme *theme;
  int size;
  GHashTable *surfaces;
} BwTileCache;

BwTileCache *bw_tile_cache_new (const BwArt *art, const BwTheme *theme, int size);
void bw_tile_cache_free (BwTileCache *cache);

cairo_surface_t *bw_tile_cache_get (BwTileCache *cache, BwTile tile);
/* Returns an image of the cells under `part`; `tiles` has `stride` of them in a row. */
cairo_surface_t *bw_tile_cache_compose (BwTileCache *cache, const BwTile *tiles, int stride,
                                        BwRect part);

/* Returns the whole level, with tiles of `size` pixels. */
cairo_surface_t *bw_render_level (const BwLevel *level, const BwTheme *theme, int size);
/* As bw_art_dup_tiles(), for a picture that shows nothing outside the walls but a skin's
 * background. */
BwTile *bw_render_dup_picture_tiles (const BwLevel *level, const BwTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwTileCache, bw_tile_cache_free)
