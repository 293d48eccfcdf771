/* Dead square deadlocks and freeze deadlocks, for the checks and the playtest. See "Deadlocks" in
 * the Sokoban Wiki (sokobano.de/wiki). The solver's own rules are finer, since they also consider
 * which side of a box the man can reach.
 *
 * Dead cells: a cell lives if it is a slot, or if a box there can be pushed onto a living cell,
 * with floor behind it for the man. Whether he can get there, and all other boxes, are ignored.
 * Follow any box of a solution backwards from its slot: each cell on its way lives by this rule. So
 * no solution has a box on a dead cell.
 *
 * Frozen boxes: the result is a set in which each box, on both axes, has a wall or a box of the set
 * on one side, or dead cells on both. A push needs both sides of its axis free, and in a solution
 * it ends on a living cell. So no box of the set can be the first of them to move, and none moves
 * in any solution. If one of them is off the slots, there is no solution. When a box is taken out
 * of the set, its neighbours are tested again, so the final set has this property.
 *
 * Precondition: each box of the play area has to end on a slot; slots may stay empty. Neither rule
 * blames a box on a slot, so a level that starts solved passes both. */
#include "boxes/dead.h"

#include "boxes/bits.h"

guint8 *
bw_field_find_dead (const BwField *field)
{
  int size = field->size;
  BwBitGrid grid = bw_bit_grid (size, field->stride);
  const BwBlock *cells = field->cells;
  const guint8 *in_area = field->area;
  guint8 *dead = g_malloc (size);

  for (int i = 0; i < size; i++)
    dead[i] = in_area[i] & cells[i] & BW_SLOT;

  g_autofree BwBits *alive = bw_bits_pack (dead, size);
  g_autofree BwBits *area = bw_bits_pack (in_area, size);
  g_autofree BwBits *pulls = g_new (BwBits, (gsize) BW_N_DIRECTIONS * grid.words);
  const BwBits *ends[BW_N_DIRECTIONS];

  /* A cell lives if a box can be pulled to it from a living one. */
  for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
    {
      BwBits *pull = pulls + (gsize) d * grid.words;

      for (int i = 0; i < grid.words; i++)
        pull[i] = area[i] & bw_bits_window (grid, area, i * BW_WORD_BITS + field->step[d]);
      ends[d] = pull;
    }
  bw_bits_spread (grid, alive, ends);
  for (int i = 0; i < grid.words; i++)
    alive[i] ^= area[i];
  bw_bits_unpack (alive, dead, size);
  return dead;
}

static gboolean
can_slide (const BwField *field, const guint8 *dead, const guint8 *frozen, int box, int step)
{
  int before = box - step;
  int after = box + step;

  return field->area[before] && field->area[after] && !frozen[before] && !frozen[after]
         && !(dead[before] && dead[after]);
}

guint8 *
bw_field_find_frozen (const BwField *field, const guint8 *dead)
{
  guint8 *frozen = g_malloc0 (field->size);
  /* Each box is stacked once, and once more for each neighbour that thaws. */
  g_autofree int *stack = g_new (int, 5 * (gsize) field->boxes + 1);
  int depth = 0;

  /* Take every box as frozen, then thaw those with room until the rest hold each other. */
  for (int i = 0; i < field->size; i++)
    if (bw_block_is_box (field->cells[i]) && field->area[i])
      {
        frozen[i] = 1;
        stack[depth++] = i;
      }
  while (depth > 0)
    {
      int box = stack[--depth];

      if (!frozen[box]
          || !(can_slide (field, dead, frozen, box, 1)
               || can_slide (field, dead, frozen, box, field->stride)))
        continue;
      frozen[box] = 0;
      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        if (frozen[box + field->step[d]])
          stack[depth++] = box + field->step[d];
    }
  return frozen;
}
