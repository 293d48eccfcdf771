/* The geometry of symmetric painting. While a symmetry is on, painting a cell also paints its
 * images: the cells to which mirroring or rotating about the middle of the map takes it. */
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

/* The number of images that a cell has, counting the cell itself: 1, 2 or 4. */
int bw_symmetry_count (BwSymmetry symmetry);
/* The point to mirror or rotate about, measured in half cells from the map's top left corner. */
BwPoint bw_symmetry_centre (BwSymmetry symmetry, const BwMap *map);
/* Returns one image of the cell `at`. `image` is less than bw_symmetry_count(), and image 0 is the
 * cell itself. The result can lie outside the map. */
BwPoint bw_symmetry_image (BwSymmetry symmetry, const BwMap *map, BwPoint at, int image);
