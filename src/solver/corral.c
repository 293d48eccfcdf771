#include "solver/corral.h"

/* On larger boards, going through the corrals takes longer than it saves. */
enum
{
  MOST_WORDS = 64
};

typedef enum
{
  FENCE_HOLDS,
  FENCE_GREW,
  FENCE_LEAKS
} Fence;

static void
absorb (BwPosition *position, int cell)
{
  if (bw_bits_has (position->boxes, cell))
    {
      bw_bits_add (position->fence, cell);
      return;
    }
  bw_cells_flood (position->grid, position->zone, position->open, cell);
  bw_cells_add_border (position->grid, position->fence, position->zone, position->boxes);
}

/* Goes through the pushes that could be the first to move a box of the fence. What stands in the
 * way of one becomes part of the corral. */
static Fence
inspect (BwPosition *position)
{
  const BwPuzzle *puzzle = position->puzzle;
  const guint8 *living_sides = puzzle->courses[BW_PUSHING].living_sides;
  int obstacle = -1;

  BW_FOR_EACH_CELL (cell, position->grid, position->fence)
    {
      guint sides = bw_cells_sides (position->grid, puzzle->floor, cell)
                    & ~bw_cells_sides (position->grid, position->fence, cell);

      for (sides &= sides >> 2 | sides << 2; sides; sides &= sides - 1)
        {
          int side = __builtin_ctz (sides);
          int man = cell + puzzle->step[side];
          int to = cell - puzzle->step[side];

          if (bw_bits_has (position->zone, man) || !(living_sides[to] >> side & 1))
            continue;
          if (!bw_bits_has (position->reach, man))
            obstacle = man;
          else if (bw_bits_has (position->reach, to))
            return FENCE_LEAKS;
          else if (!bw_bits_has (position->zone, to))
            obstacle = to;
        }
    }
  if (obstacle < 0)
    return FENCE_HOLDS;
  absorb (position, obstacle);
  return FENCE_GREW;
}

static gboolean
must_be_opened (const BwPosition *position)
{
  const BwBits *slots = position->puzzle->slots;

  return !bw_cells_within (position->grid, position->fence, slots)
         || (!position->is_partial && bw_cells_meet (position->grid, position->zone, slots));
}

void
bw_corral_prune (BwPosition *position)
{
  BwBitGrid grid = position->grid;
  int fewest = position->n_pushes;

  if (grid.words > MOST_WORDS)
    return;
  bw_cells_subtract (grid, position->unseen, position->open, position->reach);
  for (int cell; fewest > 1 && (cell = bw_cells_next (grid, position->unseen, 0)) >= 0;)
    {
      Fence fence = FENCE_GREW;
      int count = 0;

      bw_cells_clear (grid, position->zone);
      bw_cells_clear (grid, position->fence);
      absorb (position, cell);
      bw_cells_subtract (grid, position->unseen, position->unseen, position->zone);
      while (fence == FENCE_GREW)
        fence = inspect (position);
      if (fence == FENCE_LEAKS || !must_be_opened (position))
        continue;
      for (int i = 0; i < position->n_pushes; i++)
        count += bw_bits_has (position->fence, position->pushes[i].cell);
      if (count >= fewest)
        continue;
      fewest = count;
      /* The best fence so far waits here. */
      bw_cells_copy (grid, position->frozen, position->fence);
    }
  if (fewest == position->n_pushes)
    return;
  for (int i = 0, kept = 0; kept < fewest; i++)
    if (bw_bits_has (position->frozen, position->pushes[i].cell))
      position->pushes[kept++] = position->pushes[i];
  position->n_pushes = fewest;
}
