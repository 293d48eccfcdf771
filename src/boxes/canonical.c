#include "boxes/canonical.h"

#include "boxes/walk.h"

/* The bits of a cell of the play area. All other cells are 0. */
enum
{
  FLOOR = 1 << 0,
  SLOT = 1 << 1,
  BOX = 1 << 2,
  REACHED = 1 << 3
};

BwMap *
bw_map_canonical_form (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree guint8 *reach = bw_field_find_reach (field);
  BwRect extent = bw_field_find_extent (field);
  BwMap *form = bw_map_new (MAX (extent.width, 1), MAX (extent.height, 1));

  for (BwPoint at = { 0, 0 }; at.y < extent.height; at.y++)
    for (at.x = 0; at.x < extent.width; at.x++)
      {
        int i = bw_field_index (field, bw_point_add (bw_rect_corner (extent), at));
        BwBlock cell = field->cells[i];

        if (field->area[i])
          bw_map_set (form, at,
                      FLOOR | (bw_block_is_slot (cell) ? SLOT : 0)
                          | (bw_block_is_box (cell) ? BOX : 0)
                          | (reach[i] || bw_block_is_man (cell) ? REACHED : 0));
      }
  return form;
}
