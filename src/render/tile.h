/* A cell as it is drawn. */
#pragma once

#include "boxes/geometry.h"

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

typedef enum
{
  BW_JOIN_WEST = 1 << 0,
  BW_JOIN_NORTH_WEST = 1 << 1,
  BW_JOIN_NORTH = 1 << 2,
  BW_JOIN_NORTH_EAST = 1 << 3,
  BW_JOIN_EAST = 1 << 4,
  BW_JOIN_SOUTH_EAST = 1 << 5,
  BW_JOIN_SOUTH = 1 << 6,
  BW_JOIN_SOUTH_WEST = 1 << 7,
} BwJoin;

static inline BwJoin
bw_tile_joins (BwTile tile)
{
  return tile >> BW_TILE_JOINS_SHIFT & 0xff;
}

/* A piece joins nothing, and has its direction in those bits. BW_N_DIRECTIONS is none. */
static inline BwTile
bw_tile_face (BwTile piece, BwDirection facing)
{
  return piece | (facing + 1) % (BW_N_DIRECTIONS + 1) << BW_TILE_JOINS_SHIFT;
}

static inline BwDirection
bw_tile_facing (BwTile piece)
{
  return (bw_tile_joins (piece) + BW_N_DIRECTIONS) % (BW_N_DIRECTIONS + 1);
}
