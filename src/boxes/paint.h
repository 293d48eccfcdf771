/* What pens and the eraser do to the cells of a box level. */
#pragma once

#include "boxes/block.h"
#include "boxes/map.h"

typedef enum
{
  BW_BRUSH_PAINT,
  BW_BRUSH_SLIDE, /* as PAINT, but the Slot pen goes under a box or the man */
  BW_BRUSH_ERASE,
} BwBrushMode;

typedef struct
{
  BwBrushMode mode;
  guint8 pen;
} BwBrush;

/* Applies `brush` to one cell of a map that is not shared yet. */
void bw_boxes_paint (BwMap *draft, BwPoint at, BwBrush brush);
/* Moves the box or the man on `from` to `to`; if `from` is an empty slot, moves the slot. Does
 * nothing if `to` cannot take it. */
void bw_boxes_carry (BwMap *draft, BwPoint from, BwPoint to);
