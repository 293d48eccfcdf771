#include "boxes/field.h"

#include <string.h>

static gboolean
is_new_ground (const BwField *field, const guint8 *reached, int at)
{
  return !reached[at] && !bw_block_is_solid (field->cells[at]);
}

/* Adds to `reached` all open cells connected with `start`, a run of a row at a time. */
static void
flood (const BwField *field, guint8 *reached, int start)
{
  if (!is_new_ground (field, reached, start))
    return;

  /* A cell is stacked at most once from above and once from below. */
  g_autofree int *stack = g_new (int, 2 * (gsize) field->size);
  int depth = 0;

  stack[depth++] = start;
  while (depth > 0)
    {
      int at = stack[--depth];
      gboolean was_above = FALSE;
      gboolean was_below = FALSE;

      if (reached[at])
        continue;
      while (is_new_ground (field, reached, at - 1))
        at--;
      for (; is_new_ground (field, reached, at); at++)
        {
          gboolean above = is_new_ground (field, reached, at - field->stride);
          gboolean below = is_new_ground (field, reached, at + field->stride);

          reached[at] = 1;
          if (above && !was_above)
            stack[depth++] = at - field->stride;
          if (below && !was_below)
            stack[depth++] = at + field->stride;
          was_above = above;
          was_below = below;
        }
    }
}

static void
find_area (BwField *field)
{
  int boxes = 0;
  int slots = 0;
  int loose = 0;

  for (int i = 0; i < field->size; i++)
    if (bw_block_is_man (field->cells[i]))
      {
        field->man = i;
        field->men++;
        flood (field, field->area, i);
      }
  for (int i = 0; field->men == 0 && i < field->size; i++)
    field->area[i] = !bw_block_is_solid (field->cells[i]);
  for (int i = 0; i < field->size; i++)
    {
      BwBlock cell = field->area[i] ? field->cells[i] : BW_LAND;

      boxes += bw_block_is_box (cell);
      slots += cell & BW_SLOT;
      loose += cell == BW_BOX0;
    }
  field->boxes = boxes;
  field->slots = slots;
  field->loose_boxes = loose;
}

static BwField *
new_without_area (const BwMap *map)
{
  int stride = map->width + 2;
  int size = stride * (map->height + 2);
  BwField *field = g_new (BwField, 1);

  *field = (BwField){ .width = map->width,
                      .height = map->height,
                      .stride = stride,
                      .size = size,
                      .step = { -1, -stride, 1, stride },
                      .cells = g_malloc (size),
                      .area = g_malloc0 (size) };
  memset (field->cells, BW_WALL, size);
  for (int y = 0; y < map->height; y++)
    memcpy (field->cells + bw_field_index (field, (BwPoint){ 0, y }), bw_map_row (map, y),
            map->width);
  return field;
}

BwField *
bw_field_new (const BwMap *map)
{
  BwField *field = new_without_area (map);

  find_area (field);
  return field;
}

void
bw_field_free (BwField *field)
{
  g_free (field->cells);
  g_free (field->area);
  g_free (field);
}

static void
copy_without_border (const BwField *field, const guint8 *from, guint8 *to)
{
  for (int y = 0; y < field->height; y++)
    memcpy (to + (gsize) y * field->width, from + bw_field_index (field, (BwPoint){ 0, y }),
            field->width);
}

BwMap *
bw_field_to_map (const BwField *field)
{
  BwMap *map = bw_map_new (field->width, field->height);

  copy_without_border (field, field->cells, map->cells);
  return map;
}

/* Bricks lie on the outside, so it goes on past them; only walls and the play area stop it.
 * Returns whether it got to a man. */
static gboolean
flood_from_edges (BwField *field, guint8 *reached)
{
  BwBlock *cells = field->cells;
  const guint8 *area = field->area;
  int size = field->size;
  guint8 met_man = 0;

  memset (reached, 0, size);
  for (int i = 0; i < size; i++)
    cells[i] = area[i] ? BW_WALL : cells[i] == BW_BRICK ? BW_LAND : cells[i];
  for (int y = 0; y < field->height; y++)
    for (int x = 0; x < field->width;
         x += y == 0 || y == field->height - 1 ? 1 : MAX (field->width - 1, 1))
      flood (field, reached, bw_field_index (field, (BwPoint){ x, y }));
  for (int i = 0; i < size; i++)
    met_man |= reached[i] & (cells[i] >= BW_MAN0);
  return met_man;
}

guint8 *
bw_map_find_outside (const BwMap *map)
{
  g_autoptr (BwField) field = new_without_area (map);
  g_autofree guint8 *reached = g_malloc (field->size);
  guint8 *outside = g_malloc (bw_map_area (map));

  /* The play area costs a flood of its own, and matters only if the walls are open. */
  if (flood_from_edges (field, reached))
    {
      g_autoptr (BwField) with_area = bw_field_new (map);

      flood_from_edges (with_area, reached);
    }
  copy_without_border (field, reached, outside);
  return outside;
}
