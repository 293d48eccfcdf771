#include "render/painter.h"

#include <math.h>

void
bw_set_colour (cairo_t *cr, BwColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

static BwBounds
snap (const BwPainter *painter, BwBounds bounds)
{
  double size = painter->size;

  return (BwBounds){ round (bounds.left * size), round (bounds.top * size),
                     size - round ((1 - bounds.right) * size),
                     size - round ((1 - bounds.bottom) * size) };
}

void
bw_paint_rect (const BwPainter *painter, BwBounds bounds)
{
  BwBounds at = snap (painter, bounds);

  cairo_rectangle (painter->cr, at.left, at.top, at.right - at.left, at.bottom - at.top);
}

void
bw_paint_rounded (const BwPainter *painter, BwBounds bounds, double radius)
{
  BwBounds at = snap (painter, bounds);
  double r = radius * painter->size;

  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, at.right - r, at.top + r, r, -G_PI_2, 0);
  cairo_arc (painter->cr, at.right - r, at.bottom - r, r, 0, G_PI_2);
  cairo_arc (painter->cr, at.left + r, at.bottom - r, r, G_PI_2, G_PI);
  cairo_arc (painter->cr, at.left + r, at.top + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (painter->cr);
}

void
bw_paint_circle (const BwPainter *painter, BwVertex centre, double radius)
{
  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, centre.x * painter->size, centre.y * painter->size,
             radius * painter->size, 0, 2 * G_PI);
}

void
bw_paint_lines (const BwPainter *painter, const BwVertex *vertices, int count)
{
  cairo_new_sub_path (painter->cr);
  for (int i = 0; i < count; i++)
    cairo_line_to (painter->cr, vertices[i].x * painter->size, vertices[i].y * painter->size);
}

void
bw_paint_polygon (const BwPainter *painter, BwVertex centre, double radius, int corners,
                  double turn)
{
  cairo_new_sub_path (painter->cr);
  for (int i = 0; i < corners; i++)
    {
      double angle = 2 * G_PI * (i + turn) / corners;

      cairo_line_to (painter->cr, (centre.x + radius * sin (angle)) * painter->size,
                     (centre.y - radius * cos (angle)) * painter->size);
    }
  cairo_close_path (painter->cr);
}

void
bw_paint_fill (const BwPainter *painter, BwColour colour, double alpha)
{
  bw_set_colour (painter->cr, colour, alpha);
  cairo_fill (painter->cr);
}

void
bw_paint_fill_rect (const BwPainter *painter, BwBounds bounds, BwColour colour, double alpha)
{
  bw_paint_rect (painter, bounds);
  bw_paint_fill (painter, colour, alpha);
}

void
bw_paint_stroke (const BwPainter *painter, BwColour colour, double width)
{
  bw_set_colour (painter->cr, colour, 1);
  cairo_set_line_width (painter->cr, width * painter->size);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (painter->cr);
}

void
bw_paint_outlined (const BwPainter *painter, BwColour fill, BwColour edge, double width)
{
  bw_set_colour (painter->cr, fill, 1);
  cairo_fill_preserve (painter->cr);
  bw_paint_stroke (painter, edge, width);
}
