#include "app/canvas/viewport.h"

#include <math.h>

/* All in pixels. */
enum
{
  MAX_FIT_SIZE = 72,  /* fitting never makes a cell larger than this */
  LEGEND_ROOM = 96,   /* kept free under the board for the assistant's legend... */
  ROOMY_HEIGHT = 560, /* ...if the canvas is at least this high */
  KEPT_IN_VIEW = 48   /* scrolling leaves this much of the board visible */
};

BwPoint
bw_viewport_cell_at (const BwViewport *view, double x, double y)
{
  return (BwPoint){ (int) floor ((x - round (view->x)) / view->size),
                    (int) floor ((y - round (view->y)) / view->size) };
}

BwRect
bw_viewport_visible_cells (const BwViewport *view)
{
  return bw_rect_include (bw_rect_include ((BwRect){ 0 }, bw_viewport_cell_at (view, 0, 0)),
                          bw_viewport_cell_at (view, view->width, view->height));
}

BwRect
bw_viewport_place (const BwViewport *view, BwRect cells)
{
  return (BwRect){ (int) round (view->x) + cells.x * view->size,
                   (int) round (view->y) + cells.y * view->size, cells.width * view->size,
                   cells.height * view->size };
}

gboolean
bw_viewport_shows (const BwViewport *view, BwRect cells)
{
  BwRect at = bw_viewport_place (view, cells);

  return at.x >= 0 && at.y >= 0 && at.x + at.width <= view->width
         && at.y + at.height <= view->height;
}

void
bw_viewport_fit (BwViewport *view, BwRect board)
{
  BwRect room = bw_rect_grow (board, 1);
  int size = MIN (view->width / room.width, view->height / room.height);
  int bottom = view->height - (view->height >= ROOMY_HEIGHT ? LEGEND_ROOM : 0);

  view->size = CLAMP (MIN (size, bottom / (board.height + 1)), BW_MIN_ZOOM, MAX_FIT_SIZE);
  view->x = (view->width - board.width * view->size) / 2.0 - board.x * view->size;
  view->y = (view->height - board.height * view->size) / 2.0;
  if (bottom >= (board.height + 1) * view->size)
    view->y = MIN (view->y, bottom - board.height * view->size);
  view->y -= board.y * view->size;
}

void
bw_viewport_zoom (BwViewport *view, int size, double x, double y)
{
  size = CLAMP (size, BW_MIN_ZOOM, BW_MAX_ZOOM);
  view->x = x - (x - view->x) * size / view->size;
  view->y = y - (y - view->y) * size / view->size;
  view->size = size;
}

int
bw_viewport_next_size (const BwViewport *view, int notch)
{
  return view->size + notch * MAX (1, view->size / (notch > 0 ? 5 : 6));
}

/* Limits `origin` on one axis so that some of the board stays within the canvas. The board begins
 * at `origin` + `start` and is `length` long, and the canvas is `room` long. */
static double
keep_in_view (double origin, int start, int length, int room)
{
  int kept = MIN (KEPT_IN_VIEW, length);

  return MAX (kept - start - length, MIN (origin, room - kept - start));
}

void
bw_viewport_pan (BwViewport *view, double dx, double dy, BwRect board)
{
  view->x =
      keep_in_view (view->x + dx, board.x * view->size, board.width * view->size, view->width);
  view->y =
      keep_in_view (view->y + dy, board.y * view->size, board.height * view->size, view->height);
}

void
bw_viewport_reveal (BwViewport *view, BwPoint cell)
{
  BwRect cells = { cell.x, cell.y, 1, 1 };
  BwRect at = bw_viewport_place (view, bw_rect_grow (cells, 1));

  if (bw_viewport_shows (view, cells))
    return;
  view->x += MAX (0, -at.x) - MAX (0, at.x + at.width - view->width);
  view->y += MAX (0, -at.y) - MAX (0, at.y + at.height - view->height);
}
