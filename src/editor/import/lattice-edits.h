/* What the user can do to the grid over a picture. */
#pragma once

#include "boxes/geometry.h"
#include "import/lattice.h"

/* All four move the grid. */
typedef enum
{
  BW_EDGE_LEFT = 1 << 0,
  BW_EDGE_TOP = 1 << 1,
  BW_EDGE_RIGHT = 1 << 2,
  BW_EDGE_BOTTOM = 1 << 3,
  BW_EDGE_ALL = (1 << 4) - 1
} BwEdges;

typedef struct
{
  BwEdges edges;
  double dx, dy;       /* in pixels */
  gboolean adds_cells; /* and so keeps their size, where it would stretch them */
} BwLatticeDrag;

/* Each of these returns a grid that can be read, and that touches the picture, of size `picture`.
 */
BwLattice bw_lattice_suggest (BwPoint picture);
BwLattice bw_lattice_drag (const BwLattice *lattice, BwLatticeDrag drag, BwPoint picture);
/* The same rectangle, as far as the cells stay large enough. */
BwLattice bw_lattice_divide (const BwLattice *lattice, int columns, int rows, BwPoint picture);

gboolean bw_lattice_is_same (const BwLattice *a, const BwLattice *b);
