#include "import/picture/merit.h"

#include <math.h>

#include "boxes/field.h"

enum
{
  CELLS_A_BOX = 18, /* few levels are emptier */
  MOST_TELLING_BOXES = 10,
  FEW_BOXES = 2
};

/* Of a play area. */
typedef struct
{
  int cells;
  BwRect bounds;
  int loose, empty;    /* boxes, and slots */
  int placed, movable; /* boxes on slots, and those of them with room on two opposite sides */
} Extent;

static gboolean
is_clear (BwBlock block)
{
  return !bw_block_is_solid (block) && !bw_block_is_box (block);
}

static gboolean
is_movable (const BwField *field, int cell)
{
  const BwBlock *at = field->cells + cell;

  return (is_clear (at[-1]) && is_clear (at[1]))
         || (is_clear (at[-field->stride]) && is_clear (at[field->stride]));
}

static Extent
measure_extent (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  int placed = field->boxes - field->loose_boxes;
  Extent extent = { .loose = field->loose_boxes, .empty = field->slots - placed, .placed = placed };

  for (int i = 0; i < field->size; i++)
    if (field->area[i])
      {
        extent.cells++;
        extent.bounds = bw_rect_include (extent.bounds, bw_field_point (field, i));
        extent.movable += field->cells[i] == BW_BOX1 && is_movable (field, i);
      }
  return extent;
}

/* As if the boxes on slots were walls. */
static Extent
measure_within (const BwMap *map)
{
  g_autoptr (BwMap) walled = bw_map_copy (map);

  for (int i = 0; i < bw_map_area (map); i++)
    walled->cells[i] = map->cells[i] == BW_BOX1 ? BW_WALL : map->cells[i];
  return measure_extent (walled);
}

static double
weigh (int cells, double boxes, BwRect bounds, int all_cells)
{
  double share = (bounds.width + 2.0) * (bounds.height + 2) / all_cells;

  boxes = fmax (boxes, 1);
  return 2 * log (CLAMP (cells, 1, CELLS_A_BOX * boxes))
         + 5 * log (fmin (boxes, MOST_TELLING_BOXES)) + 2 * log (fmax (share, 0.03) / 0.4);
}

double
bw_merit_of_map (const BwMap *map, int room_cells, int all_cells)
{
  Extent whole = measure_extent (map);
  Extent within = measure_within (map);
  int matched = MIN (whole.loose, whole.empty);
  /* With the background taken for walls, the true walls pass for boxes on slots. Those cannot be
   * moved, or they shut off ground that the puzzle does not need. */
  gboolean is_enough = MIN (within.loose, within.empty) == matched;
  gboolean are_movable = whole.movable > 0.6 * whole.placed;
  gboolean are_boxes =
      are_movable && (!is_enough || within.cells + whole.placed > 0.9 * whole.cells);
  Extent used = is_enough && !are_boxes ? within : whole;
  /* Boxes on slots tell only where the loose ones are too few to. */
  gboolean do_tell =
      are_movable && matched > 0 && matched <= FEW_BOXES && whole.movable > 2 * FEW_BOXES;
  int boxes =
      do_tell && are_boxes ? MIN (matched + whole.movable / 2, MOST_TELLING_BOXES / 2) : matched;
  double unused = log ((double) room_cells / MAX (used.cells, 1));

  return weigh (used.cells, boxes, used.bounds, all_cells) + 2 * (do_tell && !are_boxes) - unused
         - 3.0 * whole.placed / room_cells;
}

double
bw_merit_at_most (int room_cells, BwRect bounds, int all_cells)
{
  return weigh (room_cells, room_cells / 2.0, bounds, all_cells);
}
