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
  /* A quarter turn takes cells to cells only about a cell's middle or its corner. */
  int nudge = symmetry == BW_SYMMETRY_QUARTER_TURN ? (map->width + map->height) % 2 : 0;

  return (BwPoint){ map->width, map->height - nudge };
}

static BwPoint
offset_image (BwSymmetry symmetry, BwPoint way, int image)
{
  switch (symmetry)
    {
    case BW_SYMMETRY_TOP_BOTTOM:
      return (BwPoint){ way.x, image ? -way.y : way.y };
    case BW_SYMMETRY_HALF_TURN:
      return image ? (BwPoint){ -way.x, -way.y } : way;
    case BW_SYMMETRY_QUARTER_TURN:
      for (int i = 0; i < image; i++)
        way = (BwPoint){ -way.y, way.x };
      return way;
    default:
      return (BwPoint){ image & 1 ? -way.x : way.x, image & 2 ? -way.y : way.y };
    }
}

BwPoint
bw_symmetry_image (BwSymmetry symmetry, const BwMap *map, BwPoint at, int image)
{
  BwPoint centre = bw_symmetry_centre (symmetry, map);
  BwPoint middle = { 2 * at.x + 1, 2 * at.y + 1 };
  BwPoint way = offset_image (symmetry, bw_point_subtract (middle, centre), image);

  return (BwPoint){ (centre.x + way.x - 1) / 2, (centre.y + way.y - 1) / 2 };
}
