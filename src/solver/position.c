#include "solver/position.h"

#include "solver/corral.h"
#include "solver/freeze.h"

BwPosition *
bw_position_new (const BwPuzzle *puzzle, BwWay way)
{
  BwPosition *position = g_new (BwPosition, 1);
  BwBits **sets[] = { &position->boxes,      &position->open,      &position->reach,
                      &position->next_boxes, &position->next_open, &position->next_reach,
                      &position->frozen,     &position->unseen,    &position->zone,
                      &position->fence };
  BwBits *all = g_new0 (BwBits, G_N_ELEMENTS (sets) * puzzle->grid.words);

  *position = (BwPosition){ .puzzle = puzzle,
                            .grid = puzzle->grid,
                            .way = way,
                            .pushes = g_new (BwPush, (gsize) puzzle->n_boxes * BW_N_DIRECTIONS),
                            .cluster = g_new (int, puzzle->n_boxes) };
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    *sets[i] = all + i * puzzle->grid.words;
  return position;
}

void
bw_position_free (BwPosition *position)
{
  g_free (position->boxes);
  g_free (position->pushes);
  g_free (position->cluster);
  g_free (position);
}

int
bw_position_set (BwPosition *position, const BwBits *boxes, int man)
{
  bw_cells_copy (position->grid, position->boxes, boxes);
  bw_cells_subtract (position->grid, position->open, position->puzzle->floor, boxes);
  bw_cells_region (position->grid, position->reach, position->open, man);
  return bw_cells_next (position->grid, position->reach, 0);
}

void
bw_position_list_all (BwPosition *position)
{
  const guint8 *living_sides = position->puzzle->courses[position->way].living_sides;
  int count = 0;

  BW_FOR_EACH_CELL (cell, position->grid, position->boxes)
    for (guint sides = bw_cells_sides (position->grid, position->reach, cell); sides;
         sides &= sides - 1)
      {
        BwDirection side = __builtin_ctz (sides);
        BwDirection direction = bw_side_after (position->way, side);
        int step = position->puzzle->step[direction];

        position->pushes[count] = (BwPush){ cell, direction };
        count +=
            bw_bits_has (position->open, cell + (position->way == BW_PULLING ? 2 * step : step))
            & living_sides[cell + step] >> side;
      }
  position->n_pushes = count;
}

void
bw_position_list (BwPosition *position)
{
  bw_position_list_all (position);
  if (position->way == BW_PUSHING)
    bw_corral_prune (position);
}

int
bw_position_try (BwPosition *position, BwPush push)
{
  BwBitGrid grid = position->grid;
  int step = position->puzzle->step[push.direction];
  int to = push.cell + step;

  for (int i = 0; i < grid.words; i++)
    {
      position->next_boxes[i] = position->boxes[i];
      position->next_open[i] = position->open[i];
      position->next_reach[i] = position->reach[i];
    }
  bw_cells_move (position->next_boxes, push.cell, to);
  bw_cells_move (position->next_open, to, push.cell);
  if (bw_freeze_check (position, position->next_boxes, to) == BW_FROZEN_ASTRAY)
    return -1;
  if (!bw_bits_has (position->reach, to) || bw_cells_can_pass (grid, position->next_open, to))
    {
      /* The man keeps what he had, and gains what lies behind the cell that the box has left. */
      bw_bits_remove (position->next_reach, to);
      bw_cells_flood (grid, position->next_reach, position->next_open, push.cell);
    }
  else
    bw_cells_region (grid, position->next_reach, position->next_open,
                     position->way == BW_PULLING ? to + step : push.cell);
  return bw_cells_next (grid, position->next_reach, 0);
}
