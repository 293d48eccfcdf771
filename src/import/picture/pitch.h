/* The distances at which a picture's edges repeat. */
#pragma once

#include "import/picture/pixels.h"

typedef struct
{
  double across, down;
  double strength; /* up to 1 */
} BwPitch;

/* An array of BwPitch, the likeliest first. A tile's own pattern repeats too, so only reading the
 * board tells which is right. */
GArray *bw_find_pitches (const BwPixels *picture);
