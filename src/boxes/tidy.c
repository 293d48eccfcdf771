#include "boxes/tidy.h"

#include "boxes/check.h"

/* The open cells that a man can reach or that walls enclose, and all that hold something. */
static BwMap *
find_inside (const BwMap *map)
{
  g_autofree guint8 *outside = bw_map_find_outside (map);
  BwMap *inside = bw_map_new (map->width, map->height);

  for (int i = 0; i < bw_map_area (map); i++)
    inside->cells[i] =
        !bw_block_is_solid (map->cells[i]) && (!outside[i] || map->cells[i] != BW_LAND);
  return inside;
}

BwMap *
bw_map_enclose (const BwMap *map, BwPoint *shift)
{
  g_autoptr (BwMap) inside = find_inside (map);
  BwRect content = bw_map_content (inside);
  BwRect room = bw_rect_grow (content.width > 0 ? content : bw_map_bounds (map), 1);
  BwRect frame =
      bw_rect_include (bw_rect_include (bw_map_bounds (map), (BwPoint){ room.x, room.y }),
                       (BwPoint){ room.x + room.width - 1, room.y + room.height - 1 });

  *shift = (BwPoint){ 0, 0 };
  if (content.width == 0)
    return bw_map_copy (map);
  if (!bw_map_size_is_valid (frame.width, frame.height))
    return NULL;

  BwMap *next = bw_map_reframe (map, frame);

  *shift = (BwPoint){ -frame.x, -frame.y };
  for (int i = 0; i < bw_map_area (next); i++)
    {
      BwPoint at = bw_point_subtract (bw_map_point (next, i), *shift);

      if (next->cells[i] == BW_LAND && !bw_map_get (inside, at) && bw_map_touches (inside, at))
        next->cells[i] = BW_WALL;
    }
  return next;
}

BwMap *
bw_map_close_open_edge (const BwMap *map, BwPoint *shift)
{
  g_autoptr (BwField) field = bw_field_new (map);

  return bw_field_has_open_edge (field) ? bw_map_enclose (map, shift) : NULL;
}

BwMap *
bw_map_remove_needless_walls (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  g_autoptr (BwMap) needed = find_inside (map);
  BwMap *next = bw_map_copy (map);

  for (int i = 0; i < bw_map_area (map); i++)
    needed->cells[i] &=
        map->cells[i] != BW_LAND || field->area[bw_field_index (field, bw_map_point (map, i))];
  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] == BW_WALL && !bw_map_touches (needed, bw_map_point (map, i)))
      next->cells[i] = BW_LAND;
  return next;
}

BwMap *
bw_map_fill_outside (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree guint8 *outside = bw_map_find_outside (map);
  BwMap *next = bw_map_copy (map);
  gboolean is_open = FALSE;

  /* With no man and a gap in the walls, the outside runs up to the boxes. */
  for (int i = 0; field->men == 0 && i < bw_map_area (map); i++)
    is_open |= outside[i] && map->cells[i] != BW_LAND && map->cells[i] != BW_BRICK;
  for (int i = 0; !is_open && i < bw_map_area (map); i++)
    if (outside[i] && map->cells[i] == BW_LAND)
      next->cells[i] = BW_BRICK;
  return next;
}

static gboolean
place_man_near (BwField *field, BwPoint wanted)
{
  int cell = bw_field_find_nearest_blank (field, wanted);

  if (cell)
    field->cells[cell] = bw_block_man_in (field->cells[cell]);
  return cell != 0;
}

BwMap *
bw_map_swap_boxes_and_slots (const BwMap *map)
{
  static const BwBlock swapped[BW_N_STATES] = { BW_LAND, BW_BOX0, BW_WALL, BW_BRICK,
                                                BW_SLOT, BW_BOX1, BW_MAN0, BW_BOX0 };
  g_autoptr (BwField) field = bw_field_new (map);

  for (int i = 0; i < field->size; i++)
    if (field->area[i])
      field->cells[i] = swapped[field->cells[i]];
  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] == BW_MAN1 && !place_man_near (field, bw_map_point (map, i)))
      return NULL;
  return bw_field_to_map (field);
}
