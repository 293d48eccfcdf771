/* Where the cells of a board lie in a picture. */
#pragma once

/* In pixels. It may reach past the picture's edges. */
typedef struct
{
  double x, y; /* of the first cell's corner */
  double cell_width, cell_height;
  int columns, rows;
} BwLattice;

enum
{
  BW_LEAST_CELL = 6 /* pixels, in each direction */
};
