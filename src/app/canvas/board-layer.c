#include "app/canvas/board-layer.h"

#include <string.h>

#include "app/look.h"

/* Larger chunks mean fewer textures to draw in each frame, but more to render again after
 * an edit. */
enum
{
  CHUNK_PIXELS = 256,   /* the side that a chunk should have */
  MAX_CHUNK_CELLS = 32, /* the most cells on a side, however small they are */
  MAX_KEPT_CHUNKS = 512 /* how many are cached besides the visible ones */
};

struct BwBoardLayer
{
  BwTileCache *cache;
  BwTile *tiles;
  BwRect board;
  int chunk_cells;     /* the number of cells on each side of a chunk */
  GHashTable *chunks;  /* GdkTexture by the index of the chunk's first cell */
  GHashTable *sprites; /* GdkTexture by BwTile */
};

BwBoardLayer *
bw_board_layer_new (void)
{
  BwBoardLayer *layer = g_new0 (BwBoardLayer, 1);

  layer->chunk_cells = 1;
  layer->chunks = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  layer->sprites = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  return layer;
}

void
bw_board_layer_free (BwBoardLayer *layer)
{
  g_clear_pointer (&layer->cache, bw_tile_cache_free);
  g_hash_table_unref (layer->chunks);
  g_hash_table_unref (layer->sprites);
  g_free (layer->tiles);
  g_free (layer);
}

void
bw_board_layer_set_style (BwBoardLayer *layer, const BwArt *art, const BwTheme *theme, int size)
{
  if (layer->cache && layer->cache->art == art && layer->cache->theme == theme
      && layer->cache->size == size)
    return;
  g_clear_pointer (&layer->cache, bw_tile_cache_free);
  layer->cache = bw_tile_cache_new (art, theme, size);
  layer->chunk_cells = CLAMP (CHUNK_PIXELS / size, 1, MAX_CHUNK_CELLS);
  g_hash_table_remove_all (layer->chunks);
  g_hash_table_remove_all (layer->sprites);
}

/* Drops the texture of each chunk in which `tiles` differs from the layer's current tiles. */
static void
drop_changed_chunks (BwBoardLayer *layer, const BwTile *tiles)
{
  int width = layer->board.width;
  int side = layer->chunk_cells;

  for (int y = 0; y < layer->board.height; y++)
    for (int x = 0, at = y * width; x < width; x += side, at += side)
      if (memcmp (tiles + at, layer->tiles + at, MIN (side, width - x) * sizeof (BwTile)) != 0)
        g_hash_table_remove (layer->chunks, GINT_TO_POINTER (at - y % side * width));
}

void
bw_board_layer_set_tiles (BwBoardLayer *layer, BwTile *tiles, BwRect board)
{
  if (layer->tiles && layer->board.width == board.width && layer->board.height == board.height)
    drop_changed_chunks (layer, tiles);
  else
    g_hash_table_remove_all (layer->chunks);
  g_free (layer->tiles);
  layer->tiles = tiles;
  layer->board = board;
}

/* Draws the chunk whose top left cell is `first`, and renders it first if it is not cached. */
static void
snapshot_chunk (BwBoardLayer *layer, GtkSnapshot *snapshot, const BwViewport *view, BwPoint first)
{
  BwRect board = layer->board;
  BwRect part = { first.x, first.y, MIN (layer->chunk_cells, board.width - first.x),
                  MIN (layer->chunk_cells, board.height - first.y) };
  int key = first.y * board.width + first.x;
  GdkTexture *texture = g_hash_table_lookup (layer->chunks, GINT_TO_POINTER (key));

  if (!texture)
    {
      g_autoptr (cairo_surface_t) image =
          bw_tile_cache_compose (layer->cache, layer->tiles, board.width, part);

      texture = bw_texture_new (image);
      g_hash_table_insert (layer->chunks, GINT_TO_POINTER (key), texture);
    }

  graphene_rect_t place = bw_rect_to_graphene (bw_viewport_place (
      view, (BwRect){ board.x + part.x, board.y + part.y, part.width, part.height }));

  gtk_snapshot_append_texture (snapshot, texture, &place);
}

void
bw_board_layer_snapshot (BwBoardLayer *layer, GtkSnapshot *snapshot, const BwViewport *view)
{
  BwRect visible = bw_viewport_visible_cells (view);
  BwRect board = layer->board;
  int side = layer->chunk_cells;
  BwPoint start = { MAX (0, visible.x - board.x) / side * side,
                    MAX (0, visible.y - board.y) / side * side };
  BwPoint end = { MIN (board.width, visible.x + visible.width - board.x),
                  MIN (board.height, visible.y + visible.height - board.y) };

  /* Limit the cache, or scrolling over a huge map would keep all of it in memory as textures. */
  if (g_hash_table_size (layer->chunks)
      > (guint) (MAX_KEPT_CHUNKS + (visible.width / side + 2) * (visible.height / side + 2)))
    g_hash_table_remove_all (layer->chunks);
  for (int y = start.y; y < end.y; y += side)
    for (int x = start.x; x < end.x; x += side)
      snapshot_chunk (layer, snapshot, view, (BwPoint){ x, y });
}

void
bw_board_layer_snapshot_tile (BwBoardLayer *layer, GtkSnapshot *snapshot, BwTile tile,
                              const graphene_rect_t *place)
{
  GdkTexture *texture = g_hash_table_lookup (layer->sprites, GUINT_TO_POINTER (tile));

  if (!texture)
    {
      texture = bw_texture_new (bw_tile_cache_get (layer->cache, tile));
      g_hash_table_insert (layer->sprites, GUINT_TO_POINTER (tile), texture);
    }
  gtk_snapshot_append_texture (snapshot, texture, place);
}
