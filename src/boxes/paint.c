#include "boxes/paint.h"

static void
lift_men (BwMap *draft)
{
  for (int i = 0, count = bw_map_area (draft); i < count; i++)
    if (bw_block_is_man (draft->cells[i]))
      draft->cells[i] = bw_block_man_out (draft->cells[i]);
}

static BwBlock
brushed (BwBlock cell, BwBrush brush)
{
  if (brush.mode == BW_BRUSH_ERASE)
    return bw_block_is_piece (cell) ? bw_block_ground (cell) : BW_LAND;
  if (brush.mode == BW_BRUSH_SLIDE && brush.pen == BW_SLOT && bw_block_is_piece (cell))
    return cell | BW_SLOT;
  return bw_block_update (cell, brush.pen);
}

void
bw_boxes_paint (BwMap *draft, BwPoint at, BwBrush brush)
{
  if (brush.mode != BW_BRUSH_ERASE && bw_block_is_man (brush.pen))
    lift_men (draft);
  bw_map_set (draft, at, brushed (bw_map_get (draft, at), brush));
}

void
bw_boxes_carry (BwMap *draft, BwPoint from, BwPoint to)
{
  BwBlock source = bw_map_get (draft, from);
  BwBlock target = bw_map_get (draft, to);

  if (bw_block_is_piece (source) && bw_block_is_blank (target))
    {
      bw_map_set (draft, from, bw_block_ground (source));
      bw_map_set (draft, to, bw_block_update (target, source & ~BW_SLOT));
    }
  else if (source == BW_SLOT && bw_block_ground (target) == BW_LAND)
    {
      bw_map_set (draft, from, BW_LAND);
      bw_map_set (draft, to, target | BW_SLOT);
    }
}
