/* How a kind of level looks. */
#pragma once

#include "core/kind.h"
#include "render/painter.h"

/* All that decides one cell's picture, so that equal tiles are drawn once. */
typedef guint32 BwTile;

enum
{
  BW_TILE_CELL = 0xff,
  BW_TILE_JOINS_SHIFT = 8, /* eight bits: the neighbours that it joins, clockwise from the left */
  BW_TILE_OUTSIDE = 1 << 16,
  BW_TILE_GRID = 1 << 17,
  BW_TILE_SPRITE = 1 << 18, /* the piece alone, on nothing */
  BW_TILE_MARKS_SHIFT = 20, /* BwMark bits */
};

typedef struct
{
  const BwKind *kind;
  /* Fills in a tile for each cell. */
  void (*find_tiles) (const BwMap *map, BwTile *tiles);
  void (*draw_ground) (const BwPainter *painter, BwTile tile);
  void (*draw_piece) (const BwPainter *painter, guint8 cell);
} BwArt;

extern const BwArt bw_box_art, bw_merge_art;

const BwArt *bw_art_for (const BwKind *kind);
BwTile *bw_art_dup_tiles (const BwArt *art, const BwMap *map);
void bw_art_draw_tile (const BwArt *art, const BwPainter *painter, BwTile tile);
