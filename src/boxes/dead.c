#include "boxes/dead.h"

guint8 *
bw_field_find_dead (const BwField *field)
{
  guint8 *dead = g_memdup2 (field->area, field->size);
  g_autofree int *stack = g_new (int, field->size + 1);
  int depth = 0;

  for (int i = 0; i < field->size; i++)
    if (dead[i] && bw_block_is_slot (field->cells[i]))
      {
        dead[i] = 0;
        stack[depth++] = i;
      }
  /* A cell lives if a box can be pulled to it from a living one. */
  while (depth > 0)
    {
      int at = stack[--depth];

      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int box = at + field->step[d];
          int revived = dead[box] & field->area[box + dead[box] * field->step[d]];

          /* Without a branch, which would be guessed wrong for every other cell. */
          dead[box] ^= revived;
          stack[depth] = box;
          depth += revived;
        }
    }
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
