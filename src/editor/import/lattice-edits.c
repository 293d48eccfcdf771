#include "editor/import/lattice-edits.h"

#include <math.h>

#include "boxes/map.h"

enum
{
  SUGGESTED_CELLS = 10 /* along the shorter side */
};

/* A grid in one direction. */
typedef struct
{
  double start, cell;
  int count;
} Axis;

static Axis
across (const BwLattice *lattice)
{
  return (Axis){ lattice->x, lattice->cell_width, lattice->columns };
}

static Axis
down (const BwLattice *lattice)
{
  return (Axis){ lattice->y, lattice->cell_height, lattice->rows };
}

static Axis
confine (Axis axis, int length)
{
  axis.cell = MAX (MIN (axis.cell, length), BW_LEAST_CELL);
  axis.start = MIN (MAX (axis.start, axis.cell * (1 - axis.count)), length - axis.cell);
  return axis;
}

static BwLattice
join (Axis x, Axis y, BwPoint picture)
{
  x = confine (x, picture.x);
  y = confine (y, picture.y);
  return (BwLattice){ x.start, y.start, x.cell, y.cell, x.count, y.count };
}

static Axis
centre (int length, double cell)
{
  int count = CLAMP ((int) (length / cell) - 2, 1, 2 * SUGGESTED_CELLS);

  return (Axis){ (length - cell * count) / 2, cell, count };
}

BwLattice
bw_lattice_suggest (BwPoint picture)
{
  double cell = MAX (MIN (picture.x, picture.y) / (SUGGESTED_CELLS + 2), BW_LEAST_CELL);

  return join (centre (picture.x, cell), centre (picture.y, cell), picture);
}

static Axis
drag_axis (Axis axis, gboolean first, gboolean last, double distance, gboolean adds_cells)
{
  double end = axis.start + axis.cell * axis.count;
  double growth = first ? -distance : distance;

  if (first == last)
    return (Axis){ axis.start + (first ? distance : 0), axis.cell, axis.count };
  if (adds_cells)
    axis.count = (int) CLAMP (axis.count + round (growth / axis.cell), 1, BW_MAX_SIDE);
  else
    axis.cell = MAX (axis.cell + growth / axis.count, BW_LEAST_CELL);
  if (first)
    axis.start = end - axis.cell * axis.count;
  return axis;
}

BwLattice
bw_lattice_drag (const BwLattice *lattice, BwLatticeDrag drag, BwPoint picture)
{
  return join (drag_axis (across (lattice), (drag.edges & BW_EDGE_LEFT) != 0,
                          (drag.edges & BW_EDGE_RIGHT) != 0, drag.dx, drag.adds_cells),
               drag_axis (down (lattice), (drag.edges & BW_EDGE_TOP) != 0,
                          (drag.edges & BW_EDGE_BOTTOM) != 0, drag.dy, drag.adds_cells),
               picture);
}

static Axis
divide_axis (Axis axis, int count)
{
  count = CLAMP (count, 1, BW_MAX_SIDE);
  return count == axis.count ? axis : (Axis){ axis.start, axis.cell * axis.count / count, count };
}

BwLattice
bw_lattice_divide (const BwLattice *lattice, int columns, int rows, BwPoint picture)
{
  return join (divide_axis (across (lattice), columns), divide_axis (down (lattice), rows),
               picture);
}

gboolean
bw_lattice_is_same (const BwLattice *a, const BwLattice *b)
{
  return a->x == b->x && a->y == b->y && a->cell_width == b->cell_width
         && a->cell_height == b->cell_height && a->columns == b->columns && a->rows == b->rows;
}
