/* Draws the tiles of the board, with a cache of textures.
 *
 * The board is divided into square chunks of several cells, and each chunk is one texture. A chunk
 * is rendered when it first comes into view, and again only after one of its tiles has changed. Set
 * the style and the tiles before drawing. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/viewport.h"
#include "render/tile-cache.h"

typedef struct BwBoardLayer BwBoardLayer;

BwBoardLayer *bw_board_layer_new (void);
void bw_board_layer_free (BwBoardLayer *layer);

/* `size` is the side of a cell in device pixels. The caller keeps `art` and `theme` alive. If any
 * of the three differs from before, all textures are dropped. */
void bw_board_layer_set_style (BwBoardLayer *layer, const BwArt *art, const BwTheme *theme,
                               int size);
/* Takes ownership of `tiles`, which has a tile for each cell of `board`, row by row. `board` is the
 * map's place in the viewport's cells. */
void bw_board_layer_set_tiles (BwBoardLayer *layer, BwTile *tiles, BwRect board);
/* Draws the chunks that are visible in `view`. */
void bw_board_layer_snapshot (BwBoardLayer *layer, GtkSnapshot *snapshot, const BwViewport *view);
/* Draws a single tile, such as a moving piece, into the rectangle `place` of the widget. */
void bw_board_layer_snapshot_tile (BwBoardLayer *layer, GtkSnapshot *snapshot, BwTile tile,
                                   const graphene_rect_t *place);

static inline graphene_rect_t
bw_rect_to_graphene (BwRect rect)
{
  return GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width,
                             (float) rect.height);
}
