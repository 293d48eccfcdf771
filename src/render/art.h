/* How a kind of level looks. */
#pragma once

#include "core/kind.h"
#include "render/painter.h"
#include "render/tile.h"

typedef struct
{
  const BwKind *kind;
  /* Fills in a tile for each cell. */
  void (*find_tiles) (const BwMap *map, BwTile *tiles);
  void (*draw_ground) (const BwPainter *painter, BwTile tile);
  void (*draw_piece) (const BwPainter *painter, BwTile tile);
  gboolean takes_skins;
} BwArt;

extern const BwArt bw_box_art, bw_merge_art;

const BwArt *bw_art_for (const BwKind *kind);
BwTile *bw_art_dup_tiles (const BwArt *art, const BwMap *map);
void bw_art_draw_tile (const BwArt *art, const BwPainter *painter, BwTile tile);
