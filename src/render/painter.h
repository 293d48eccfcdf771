/* Shapes within one tile. Coordinates run from 0 to 1; straight edges snap to whole pixels. */
#pragma once

#include <cairo.h>

#include "render/theme.h"

typedef struct
{
  cairo_t *cr; /* with the tile's corner at its origin */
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

/* These add to the path. */
void bw_paint_rect (const BwPainter *painter, BwBounds bounds);
void bw_paint_rounded (const BwPainter *painter, BwBounds bounds, double radius);
void bw_paint_circle (const BwPainter *painter, BwVertex centre, double radius);
void bw_paint_lines (const BwPainter *painter, const BwVertex *spots, int count);
/* With a corner at the top when `turn` is 0, and a side there when it is 0.5. */
void bw_paint_polygon (const BwPainter *painter, BwVertex centre, double radius, int corners,
                       double turn);

/* These use the path up. */
void bw_paint_fill (const BwPainter *painter, BwColour colour, double alpha);
void bw_paint_stroke (const BwPainter *painter, BwColour colour, double width);
void bw_paint_outlined (const BwPainter *painter, BwColour fill, BwColour edge, double width);

static inline BwBounds
bw_bounds_inset (double margin)
{
  return (BwBounds){ margin, margin, 1 - margin, 1 - margin };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
