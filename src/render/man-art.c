#include "render/man-art.h"

static const double line = 0.03;

static void
draw_part (const BwPainter *painter, BwBounds bounds, double radius, BwColour colour)
{
  bw_paint_rounded (painter, bounds, radius);
  bw_paint_outlined (painter, colour, painter->theme->man_edge, line);
}

static void
draw_hand (const BwPainter *painter, BwVertex at)
{
  bw_paint_circle (painter, at, 0.06);
  bw_paint_outlined (painter, painter->theme->skin, painter->theme->man_edge, line);
}

/* The head, with a hard hat whose brim goes from `left` to `right`. */
static void
draw_head (const BwPainter *painter, BwColour colour, double left, double right)
{
  const double size = painter->size;

  bw_paint_circle (painter, (BwVertex){ 0.5, 0.37 }, 0.2);
  bw_paint_outlined (painter, colour, painter->theme->man_edge, line);
  cairo_arc (painter->cr, 0.5 * size, 0.29 * size, 0.205 * size, G_PI, 0);
  cairo_close_path (painter->cr);
  bw_paint_outlined (painter, painter->theme->man, painter->theme->man_edge, line);
  draw_part (painter, (BwBounds){ left, 0.26, right, 0.33 }, 0.035, painter->theme->man);
}

static void
draw_eye (const BwPainter *painter, double x)
{
  bw_paint_circle (painter, (BwVertex){ x, 0.425 }, 0.032);
  bw_paint_fill (painter, painter->theme->man_edge, 1);
}

static void
draw_front_or_back (const BwPainter *painter, gboolean is_front)
{
  const BwTheme *theme = painter->theme;

  draw_part (painter, (BwBounds){ 0.34, 0.78, 0.47, 0.91 }, 0.04, theme->hair);
  draw_part (painter, (BwBounds){ 0.53, 0.78, 0.66, 0.91 }, 0.04, theme->hair);
  draw_hand (painter, (BwVertex){ 0.26, is_front ? 0.69 : 0.57 });
  draw_hand (painter, (BwVertex){ 0.74, is_front ? 0.69 : 0.57 });
  draw_part (painter, (BwBounds){ 0.3, 0.52, 0.7, 0.82 }, 0.1, theme->man);
  draw_head (painter, is_front ? theme->skin : theme->hair, 0.25, 0.75);
  if (!is_front)
    return;
  draw_eye (painter, 0.42);
  draw_eye (painter, 0.58);
}

static void
draw_right_side (const BwPainter *painter)
{
  const BwTheme *theme = painter->theme;

  draw_part (painter, (BwBounds){ 0.32, 0.78, 0.45, 0.91 }, 0.04, theme->hair);
  draw_part (painter, (BwBounds){ 0.52, 0.78, 0.68, 0.91 }, 0.04, theme->hair);
  draw_part (painter, (BwBounds){ 0.33, 0.52, 0.65, 0.82 }, 0.1, theme->man);
  draw_part (painter, (BwBounds){ 0.46, 0.6, 0.78, 0.7 }, 0.05, theme->man);
  draw_hand (painter, (BwVertex){ 0.79, 0.65 });
  draw_head (painter, theme->skin, 0.28, 0.84);
  draw_eye (painter, 0.61);
}

void
bw_draw_man (const BwPainter *painter, BwDirection facing)
{
  cairo_save (painter->cr);
  if (facing == BW_LEFT)
    {
      cairo_translate (painter->cr, painter->size, 0);
      cairo_scale (painter->cr, -1, 1);
    }
  if (facing == BW_LEFT || facing == BW_RIGHT)
    draw_right_side (painter);
  else
    draw_front_or_back (painter, facing != BW_UP);
  cairo_restore (painter->cr);
}
