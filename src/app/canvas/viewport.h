/* Where cells lie in the canvas, and how large. Cells are counted from the level's first origin,
 * so that a map that grows to the left stays where it is. */
#pragma once

#include "boxes/geometry.h"

enum
{
  BW_MIN_ZOOM = 1,
  BW_MAX_ZOOM = 160
};

typedef struct
{
  int width, height; /* of the canvas */
  int size;          /* of a cell */
  double x, y;       /* of cell [0, 0] */
} BwViewport;

BwPoint bw_viewport_cell_at (const BwViewport *view, double x, double y);
BwRect bw_viewport_visible_cells (const BwViewport *view);
/* Where `cells` lie in the canvas, in pixels. */
BwRect bw_viewport_place (const BwViewport *view, BwRect cells);
gboolean bw_viewport_shows (const BwViewport *view, BwRect cells);

/* Fits `board` into the view, with a ring of cells around it to paint on. */
void bw_viewport_fit (BwViewport *view, BwRect board);
/* The point under (x, y) stays there. */
void bw_viewport_zoom (BwViewport *view, int size, double x, double y);
/* The size one notch further in (+1) or out (-1). */
int bw_viewport_next_size (const BwViewport *view, int notch);
/* Moves the view, but never so far that `board` leaves the canvas. */
void bw_viewport_pan (BwViewport *view, double dx, double dy, BwRect board);
/* Pans as little as it takes to show `cell`. */
void bw_viewport_reveal (BwViewport *view, BwPoint cell);
