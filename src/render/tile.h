/* A tile: everything that decides how one cell is drawn, packed into a number. */
#pragma once

#include "boxes/geometry.h"

/* Equal tiles look the same, so the number can be a cache's key. */
typedef guint32 BwTile;

enum
{
  BW_TILE_CELL = 0xff,
  BW_TILE_JOINS_SHIFT = 8, /* BwJoin bits: the neighbouring walls that a wall joins */
  BW_TILE_OUTSIDE = 1 << 16,
  BW_TILE_GRID = 1 << 17,
  BW_TILE_SPRITE = 1 << 18, /* only the piece, on a transparent ground */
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

/* Returns the piece's tile, facing that way; BW_N_DIRECTIONS means no way. The direction is kept in
 * the bits that a wall uses for its joins. */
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
