#include "boxes/canonical.h"

#include <string.h>

#include "boxes/field.h"

/* The bits of a cell of the play area. All other cells are 0. */
enum
{
  FLOOR = 1 << 0,
  SLOT = 1 << 1,
  BOX = 1 << 2,
  REACHED = 1 << 3
};

static void
mark_region (const BwField *field, guint8 *marks)
{
  g_autofree int *trail = g_new (int, field->size);
  int count = 0;

  for (int i = 0; i < field->size; i++)
    if (bw_block_is_man (field->cells[i]))
      {
        marks[i] |= REACHED;
        trail[count++] = i;
      }
  for (int i = 0; i < count; i++)
    for (BwDirection direction = 0; direction < BW_N_DIRECTIONS; direction++)
      {
        int next = trail[i] + field->step[direction];

        if ((marks[next] & ~SLOT) == FLOOR)
          {
            marks[next] |= REACHED;
            trail[count++] = next;
          }
      }
}

BwMap *
bw_map_canonical_form (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree guint8 *marks = g_malloc0 (field->size);
  BwRect extent = { 0 };

  for (BwPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      {
        int i = bw_field_index (field, at);

        if (!field->area[i])
          continue;
        marks[i] = FLOOR | (bw_block_is_slot (field->cells[i]) ? SLOT : 0)
                   | (bw_block_is_box (field->cells[i]) ? BOX : 0);
        extent = bw_rect_include (extent, at);
      }
  mark_region (field, marks);

  BwMap *form = bw_map_new (MAX (extent.width, 1), MAX (extent.height, 1));

  for (int y = 0; y < extent.height; y++)
    memcpy (form->cells + y * extent.width,
            marks + bw_field_index (field, (BwPoint){ extent.x, extent.y + y }), extent.width);
  return form;
}
