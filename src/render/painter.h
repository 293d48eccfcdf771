/* Draws shapes within one tile. Coordinates and widths are fractions of the tile, from 0 to 1. The
 * edges of rectangles are rounded to whole pixels, to keep them sharp. */
#pragma once

#include <cairo.h>

#include "render/theme.h"

typedef struct
{
  cairo_t *cr; /* its origin is the tile's top left corner */
  /* The tile's side, in the units of `cr`. */
  int size;
  const BwTheme *theme;
} BwPainter;

typedef struct
{
  double left, top, right, bottom;
} BwBounds;

typedef struct
{
  double x, y;
} BwVertex;

void bw_set_colour (cairo_t *cr, BwColour colour, double alpha);

/* These add a shape to cairo's current path, and draw nothing yet. */
void bw_paint_rect (const BwPainter *painter, BwBounds bounds);
void bw_paint_rounded (const BwPainter *painter, BwBounds bounds, double radius);
void bw_paint_circle (const BwPainter *painter, BwVertex centre, double radius);
void bw_paint_lines (const BwPainter *painter, const BwVertex *vertices, int count);
/* Adds a regular polygon. It has a corner at the top if `turn` is 0, and a side there if `turn` is
 * 0.5. */
void bw_paint_polygon (const BwPainter *painter, BwVertex centre, double radius, int corners,
                       double turn);

/* These draw the current path, and then clear it. */
void bw_paint_fill (const BwPainter *painter, BwColour colour, double alpha);
void bw_paint_stroke (const BwPainter *painter, BwColour colour, double width);
void bw_paint_outlined (const BwPainter *painter, BwColour fill, BwColour edge, double width);

/* Adds a rectangle to the path, and fills the path. */
void bw_paint_fill_rect (const BwPainter *painter, BwBounds bounds, BwColour colour, double alpha);

/* Returns the whole tile, less `margin` on each side. */
static inline BwBounds
bw_bounds_inset (double margin)
{
  return (BwBounds){ margin, margin, 1 - margin, 1 - margin };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
