/* The art of a kind of level: how its cells become tiles, and how each tile is drawn. */
#pragma once

#include "core/kind.h"
#include "render/painter.h"
#include "render/tile.h"

typedef struct
{
  const BwKind *kind;
  /* Fills in `tiles`, which has one element for each cell of the map. */
  void (*find_tiles) (const BwMap *map, BwTile *tiles);
  /* These draw a tile's two layers. The grid and some marks go between them. */
  void (*draw_ground) (const BwPainter *painter, BwTile tile);
  void (*draw_piece) (const BwPainter *painter, BwTile tile);
  /* Whether a skin, if the theme has one, replaces this art. */
  gboolean takes_skins;
} BwArt;

extern const BwArt bw_box_art, bw_merge_art;

/* Returns the kind's art, which is static. */
const BwArt *bw_art_for (const BwKind *kind);
/* Returns a tile for each cell of the map, row by row. The caller frees them. */
BwTile *bw_art_dup_tiles (const BwArt *art, const BwMap *map);
/* Draws one whole tile: the ground and the piece, or the skin's picture of them, and its marks. */
void bw_art_draw_tile (const BwArt *art, const BwPainter *painter, BwTile tile);
