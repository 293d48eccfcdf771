/* Where the cells of a known pitch begin. */
#pragma once

#include "import/picture/pitch.h"

/* Covers the picture with the cells that show the fewest different things: cut anywhere else, each
 * tile falls into parts that meet those of its neighbours in many ways. */
BwLattice bw_lay_lattice (const BwPixels *picture, BwPitch pitch);
