/* Rotating and mirroring maps and moves. */
#pragma once

#include "boxes/map.h"

typedef enum
{
  BW_TURN_CLOCKWISE,
  BW_TURN_ANTICLOCKWISE,
  BW_FLIP_HORIZONTAL,
  BW_FLIP_VERTICAL
} BwTurn;

BwMap *bw_map_turn (const BwMap *map, BwTurn turn);
/* Where a cell of `map` lies in the turned map. */
BwPoint bw_point_turn (BwPoint at, const BwMap *map, BwTurn turn);
/* Turns the letters of LURD, and leaves all else. */
char *bw_moves_turn (const char *moves, BwTurn turn);
