/* Where live symmetry repeats a cell. */
#pragma once

#include "boxes/map.h"

typedef enum
{
  BW_SYMMETRY_NONE,
  BW_SYMMETRY_LEFT_RIGHT,
  BW_SYMMETRY_TOP_BOTTOM,
  BW_SYMMETRY_BOTH,
  BW_SYMMETRY_HALF_TURN,
  BW_SYMMETRY_QUARTER_TURN,
  BW_N_SYMMETRIES
} BwSymmetry;

/* How many cells one cell becomes, itself included. */
int bw_symmetry_count (BwSymmetry symmetry);
/* In half cells from the map's top left corner. */
BwPoint bw_symmetry_centre (BwSymmetry symmetry, const BwMap *map);
/* Image 0 is the cell itself. */
BwPoint bw_symmetry_image (BwSymmetry symmetry, const BwMap *map, BwPoint at, int image);
