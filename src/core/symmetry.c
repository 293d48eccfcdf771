#include "core/symmetry.h"

int
bw_symmetry_count (BwSymmetry symmetry)
{
  if (symmetry == BW_SYMMETRY_NONE)
    return 1;
  return symmetry == BW_SYMMETRY_BOTH || symmetry == BW_SYMMETRY_QUARTER_TURN ? 4 : 2;
}

BwPoint
bw_symmetry_centre (BwSymmetry symmetry, const BwMap *map)
{
  /* A quarter turn maps cells onto cells only if its centre is the middle or a corner of a cell. If
   * one side of the map is odd and the other even, the centre must move up by half a cell. */
  int nudge = symmetry == BW_SYMMETRY_QUARTER_TURN ? (map->width + map->height) % 2 : 0;

  return (BwPoint){ map->width, map->height - nudge };
}

/* Mirrors or rotates `offset`, which is measured from the centre. */
static BwPoint
offset_image (BwSymmetry symmetry, BwPoint offset, int image)
{
  switch (symmetry)
    {
    case BW_SYMMETRY_TOP_BOTTOM:
      return (BwPoint){ offset.x, image ? -offset.y : offset.y };
    case BW_SYMMETRY_HALF_TURN:
      return image ? (BwPoint){ -offset.x, -offset.y } : offset;
    case BW_SYMMETRY_QUARTER_TURN:
      for (int i = 0; i < image; i++)
        offset = (BwPoint){ -offset.y, offset.x };
      return offset;
    default:
      return (BwPoint){ image & 1 ? -offset.x : offset.x, image & 2 ? -offset.y : offset.y };
    }
}

BwPoint
bw_symmetry_image (BwSymmetry symmetry, const BwMap *map, BwPoint at, int image)
{
  BwPoint centre = bw_symmetry_centre (symmetry, map);
  BwPoint middle = { 2 * at.x + 1, 2 * at.y + 1 };
  BwPoint offset = offset_image (symmetry, bw_point_subtract (middle, centre), image);

  return (BwPoint){ (centre.x + offset.x - 1) / 2, (centre.y + offset.y - 1) / 2 };
}
