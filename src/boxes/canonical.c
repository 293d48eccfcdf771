#include "boxes/canonical.h"

#include <string.h>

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
  g_autofree guint8 *marks = bw_field_find_reach (field);
  const BwBlock *cells = field->cells;
  const guint8 *area = field->area;
  BwRect extent = bw_field_find_extent (field);
  BwMap *form = bw_map_new (MAX (extent.width, 1), MAX (extent.height, 1));

  /* Without branches, so that the compiler can handle many cells at once. */
  for (int i = 0, size = field->size; i < size; i++)
    marks[i] = area[i]
               * (FLOOR | SLOT * bw_block_is_slot (cells[i]) | BOX * bw_block_is_box (cells[i])
                  | REACHED * (marks[i] | bw_block_is_man (cells[i])));
  for (int y = 0; y < extent.height; y++)
    memcpy (form->cells + y * extent.width,
            marks + bw_field_index (field, (BwPoint){ extent.x, extent.y + y }), extent.width);
  return form;
}
