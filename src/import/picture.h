/* Finds a board in a picture, and reads it. */
#pragma once

#include <cairo.h>

#include "import/guess.h"
#include "import/lattice.h"

enum
{
  BW_MOST_PICTURE_PIXELS = 50000000
};

typedef struct
{
  BwLattice lattice;
  /* One grid, of the lattice's size. A symbol is a group of cells that look alike, and its text is
   * its number. */
  BwScan *scan;
  BwGuess *guess;
} BwSighting;

/* `image` is ARGB32, and only its pixels are read. With no `lattice` the board is searched for, and
 * a picture that shows none fails with BW_ERROR_NO_LEVEL. Under a given lattice there is always a
 * result, though it may be no level. The errors name no file. */
gboolean bw_picture_read (cairo_surface_t *image, const BwLattice *lattice, BwSighting *sighting,
                          BwProgress *progress, GError **error);
