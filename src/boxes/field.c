#include "boxes/field.h"

#include <string.h>

#include "boxes/bits.h"

/* Adds to `reached` all open cells that are connected with those in it. */
static void
flood (const BwField *field, guint8 *reached)
{
  g_autofree BwBits *seeds = bw_bits_pack (reached, field->size);
  const BwBlock *cells = field->cells;
  int size = field->size;

  for (int i = 0; i < size; i++)
    reached[i] = !bw_block_is_solid (cells[i]);

  g_autofree BwBits *open = bw_bits_pack (reached, size);

  bw_bits_spread (bw_bit_grid (size, field->stride), seeds,
                  (const BwBits *[]){ open, open, open, open });
  bw_bits_unpack (seeds, reached, size);
}

static void
find_area (BwField *field)
{
  const BwBlock *cells = field->cells;
  guint8 *area = field->area;
  int size = field->size;
  int men = 0;
  int boxes = 0;
  int slots = 0;
  int loose = 0;

  for (int i = 0; i < size; i++)
    {
      area[i] = bw_block_is_man (cells[i]);
      men += area[i];
    }
  if (men > 0)
    {
      field->man = (int) ((const guint8 *) memchr (area, 1, size) - area);
      flood (field, area);
    }
  else
    for (int i = 0; i < size; i++)
      area[i] = !bw_block_is_solid (cells[i]);
  for (int i = 0; i < size; i++)
    {
      BwBlock cell = cells[i] * area[i];

      boxes += bw_block_is_box (cell);
      slots += cell & BW_SLOT;
      loose += cell == BW_BOX0;
    }
  field->men = men;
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

/* Marks the outside in `reached`, by a flood from the map's edges. Bricks decorate the outside, so
 * only walls and the play area stop the flood. Overwrites the field's cells. Returns whether the
 * flood met a man. */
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
      {
        int at = bw_field_index (field, (BwPoint){ x, y });

        reached[at] = cells[at] != BW_WALL;
      }
  flood (field, reached);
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

BwPoint
bw_map_find_man (const BwMap *map)
{
  for (int i = 0; i < bw_map_area (map); i++)
    if (bw_block_is_man (map->cells[i]))
      return bw_map_point (map, i);
  return (BwPoint){ 0, 0 };
}

BwRect
bw_field_find_extent (const BwField *field)
{
  BwRect extent = { 0 };

  for (BwPoint at = { 0, 0 }; at.y < field->height; at.y++)
    for (at.x = 0; at.x < field->width; at.x++)
      if (field->area[bw_field_index (field, at)])
        extent = bw_rect_include (extent, at);
  return extent;
}

int
bw_field_find_nearest_blank (const BwField *field, BwPoint at)
{
  int nearest = 0;
  int least = G_MAXINT;

  for (int i = 0; i < field->size; i++)
    {
      BwPoint way = bw_point_subtract (bw_field_point (field, i), at);
      int distance = abs (way.x) + abs (way.y);

      if (field->area[i] && bw_block_is_blank (field->cells[i]) && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }
  return nearest;
}
