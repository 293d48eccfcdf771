/* The board as textures of many cells each. Only those in view are made, and only those whose
 * tiles changed are made again. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/viewport.h"
#include "render/tile-cache.h"

typedef struct BwBoardLayer BwBoardLayer;

BwBoardLayer *bw_board_layer_new (void);
void bw_board_layer_free (BwBoardLayer *layer);

/* `size` is in the screen's own pixels. */
void bw_board_layer_set_style (BwBoardLayer *layer, const BwArt *art, const BwTheme *theme,
                               int size);
/* Takes `tiles`, which has one for each cell of `board`. */
void bw_board_layer_set_tiles (BwBoardLayer *layer, BwTile *tiles, BwRect board);
void bw_board_layer_snapshot (BwBoardLayer *layer, GtkSnapshot *snapshot, const BwViewport *view);
/* One tile by itself, such as a piece on its way. */
void bw_board_layer_snapshot_tile (BwBoardLayer *layer, GtkSnapshot *snapshot, BwTile tile,
                                   const graphene_rect_t *place);

static inline graphene_rect_t
bw_rect_to_graphene (BwRect rect)
{
  return GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width,
                             (float) rect.height);
}
