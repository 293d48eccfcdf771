#include "assist/variants/pull-search.h"

enum
{
  LOOSE_BOX_BONUS = 4,
  KEY_SHIFT = 32
};

/* A node's cost is the sum of its boxes' distances from the nearest slot. */
typedef struct
{
  BwFloorPlan room;
  int step[BW_N_DIRECTIONS];
  BwTranspositions *table;
  guint *nearest;
  BwBits *boxes, *open, *reach, *next_reach;
} Search;

/* Finds each cell's distance from the nearest slot, in pulls on an empty board. */
static void
measure_nearest (Search *self, int size)
{
  g_autofree int *trail = g_new (int, size);
  int count = 0;

  bw_cells_subtract (self->room.grid, self->open, self->room.floor, self->room.slots);
  BW_FOR_EACH_CELL (cell, self->room.grid, self->room.slots)
    trail[count++] = cell;
  for (int i = 0; i < count; i++)
    for (BwDirection direction = 0; direction < BW_N_DIRECTIONS; direction++)
      {
        int next = trail[i] + self->step[direction];

        if (!bw_bits_has (self->open, next)
            || !bw_bits_has (self->room.floor, next + self->step[direction]))
          continue;
        bw_bits_remove (self->open, next);
        self->nearest[next] = self->nearest[trail[i]] + 1;
        trail[count++] = next;
      }
}

/* The solved position, with the man in each of its regions. */
static void
add_roots (Search *self)
{
  BwBitGrid grid = self->room.grid;
  gboolean is_new = FALSE;

  bw_cells_subtract (grid, self->open, self->room.floor, self->room.slots);
  for (int man; (man = bw_cells_next (grid, self->open, 0)) >= 0;)
    {
      BwNodeId id = bw_transpositions_put (self->table, self->room.slots, man, &is_new);

      if (id != BW_NO_NODE)
        bw_transpositions_node (self->table, id)->cost = 0;
      bw_cells_region (grid, self->reach, self->open, man);
      bw_cells_subtract (grid, self->open, self->open, self->reach);
    }
}

static void
pull (Search *self, BwNodeId parent, int from, int step)
{
  BwBitGrid grid = self->room.grid;
  int to = from + step;
  gboolean is_new = FALSE;

  bw_cells_move (self->boxes, from, to);
  bw_cells_move (self->open, to, from);
  bw_cells_region (grid, self->next_reach, self->open, to + step);
  bw_work_counter_spend (self->table->counter, 6 + 4 * grid.words);

  BwNodeId id = bw_transpositions_put (self->table, self->boxes,
                                       bw_cells_next (grid, self->next_reach, 0), &is_new);

  bw_cells_move (self->boxes, to, from);
  bw_cells_move (self->open, from, to);
  if (id == BW_NO_NODE || !is_new)
    return;

  BwNode *node = bw_transpositions_node (self->table, id);

  node->parent = parent;
  node->cost =
      bw_transpositions_node (self->table, parent)->cost + self->nearest[to] - self->nearest[from];
}

static void
expand (Search *self, BwNodeId id)
{
  BwBitGrid grid = self->room.grid;
  const BwNode *node = bw_transpositions_node (self->table, id);

  bw_cells_copy (grid, self->boxes, node->boxes);
  bw_cells_subtract (grid, self->open, self->room.floor, self->boxes);
  bw_cells_region (grid, self->reach, self->open, (int) node->man);
  BW_FOR_EACH_CELL (cell, grid, self->boxes)
    for (guint sides = bw_cells_sides (grid, self->reach, cell); sides; sides &= sides - 1)
      {
        int step = self->step[__builtin_ctz (sides)];

        if (bw_bits_has (self->open, cell + 2 * step))
          pull (self, id, cell, step);
      }
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a < *(const guint64 *) b)
         - (*(const guint64 *) a > *(const guint64 *) b);
}

BwPullResult
bw_pull_search (BwFloorPlan room, BwTranspositions *table, guint breadth, guint64 work)
{
  BwBitGrid grid = room.grid;
  int size = grid.words * BW_WORD_BITS;
  g_autofree guint *nearest = g_new0 (guint, size);
  g_autofree BwBits *boxes = bw_cells_new (grid);
  g_autofree BwBits *open = bw_cells_new (grid);
  g_autofree BwBits *reach = bw_cells_new (grid);
  g_autofree BwBits *next_reach = bw_cells_new (grid);
  g_autoptr (GArray) layer = g_array_new (FALSE, FALSE, sizeof (guint64));
  Search self = {
    room, { -1, -grid.stride, 1, grid.stride }, table, nearest, boxes, open, reach, next_reach
  };
  guint64 end = table->counter->work + work;
  int n_boxes = bw_cells_count (grid, room.slots);
  BwPullResult best = { BW_NO_NODE, 0 };
  guint proven = 0; /* the depth down to which no position was left out */
  gboolean is_whole = TRUE;

  bw_transpositions_empty (table);
  measure_nearest (&self, size);
  add_roots (&self);
  for (BwNodeId next = 0; next < table->count && !table->counter->is_spent; proven += is_whole)
    {
      g_array_set_size (layer, 0);
      for (; next < table->count; next++)
        {
          const BwNode *node = bw_transpositions_node (table, next);
          guint loose = n_boxes - bw_cells_count_common (grid, node->boxes, room.slots);
          guint score = MAX (proven, node->cost) + LOOSE_BOX_BONUS * loose;
          guint64 key = (guint64) (node->cost + LOOSE_BOX_BONUS * loose) << KEY_SHIFT | next;

          if (loose > 0 && score > best.score)
            best = (BwPullResult){ next, score };
          g_array_append_val (layer, key);
        }
      if (table->counter->work >= end)
        break;
      if (layer->len > breadth)
        {
          g_array_sort (layer, compare_falling);
          bw_work_counter_spend (table->counter, (guint64) layer->len * g_bit_storage (layer->len));
          g_array_set_size (layer, breadth);
          is_whole = FALSE;
        }
      for (guint i = 0; i < layer->len; i++)
        expand (&self, (BwNodeId) g_array_index (layer, guint64, i));
    }
  return best;
}
