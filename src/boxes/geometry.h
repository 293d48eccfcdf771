/* Points, rectangles and directions on a grid of cells. */
#pragma once

#include <glib.h>

typedef struct
{
  int x, y;
} BwPoint;

typedef struct
{
  int x, y, width, height;
} BwRect;

/* In the order of the letters "lurd". */
typedef enum
{
  BW_LEFT,
  BW_UP,
  BW_RIGHT,
  BW_DOWN,
  BW_N_DIRECTIONS
} BwDirection;

static inline BwDirection
bw_direction_opposite (BwDirection direction)
{
  return (BwDirection) (direction ^ 2);
}

static inline char
bw_direction_letter (BwDirection direction, gboolean push)
{
  return (push ? "LURD" : "lurd")[direction];
}

/* Returns BW_N_DIRECTIONS for a letter that is no move. */
static inline BwDirection
bw_direction_from_letter (char letter)
{
  switch (letter | 0x20)
    {
    case 'l':
      return BW_LEFT;
    case 'u':
      return BW_UP;
    case 'r':
      return BW_RIGHT;
    case 'd':
      return BW_DOWN;
    default:
      return BW_N_DIRECTIONS;
    }
}

static inline gboolean
bw_point_equal (BwPoint a, BwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline BwPoint
bw_point_add (BwPoint a, BwPoint b)
{
  return (BwPoint){ a.x + b.x, a.y + b.y };
}

static inline BwPoint
bw_point_subtract (BwPoint a, BwPoint b)
{
  return (BwPoint){ a.x - b.x, a.y - b.y };
}

static inline BwPoint
bw_point_step (BwPoint at, BwDirection direction)
{
  return (BwPoint){ at.x + (direction == BW_RIGHT) - (direction == BW_LEFT),
                    at.y + (direction == BW_DOWN) - (direction == BW_UP) };
}

static inline gboolean
bw_rect_contains (BwRect rect, BwPoint at)
{
  return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width
         && at.y < rect.y + rect.height;
}

static inline BwRect
bw_rect_grow (BwRect rect, int margin)
{
  return (BwRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

static inline BwPoint
bw_rect_clamp (BwRect rect, BwPoint at)
{
  return (BwPoint){ CLAMP (at.x, rect.x, rect.x + rect.width - 1),
                    CLAMP (at.y, rect.y, rect.y + rect.height - 1) };
}

/* The smallest rectangle that holds `rect`, which may be empty, and `at`. */
static inline BwRect
bw_rect_include (BwRect rect, BwPoint at)
{
  if (rect.width == 0)
    return (BwRect){ at.x, at.y, 1, 1 };

  int left = MIN (rect.x, at.x);
  int top = MIN (rect.y, at.y);

  return (BwRect){ left, top, MAX (rect.x + rect.width, at.x + 1) - left,
                   MAX (rect.y + rect.height, at.y + 1) - top };
}

static inline BwPoint
bw_rect_corner (BwRect rect)
{
  return (BwPoint){ rect.x, rect.y };
}

static inline BwRect
bw_rect_move (BwRect rect, BwPoint way)
{
  return (BwRect){ rect.x + way.x, rect.y + way.y, rect.width, rect.height };
}

/* All zeros if they share no cell. */
static inline BwRect
bw_rect_overlap (BwRect a, BwRect b)
{
  int left = MAX (a.x, b.x);
  int top = MAX (a.y, b.y);
  int width = MIN (a.x + a.width, b.x + b.width) - left;
  int height = MIN (a.y + a.height, b.y + b.height) - top;

  return width > 0 && height > 0 ? (BwRect){ left, top, width, height } : (BwRect){ 0 };
}
