#include "boxes/walk.h"

/* A breadth-first search marks each cell with its distance modulo 3, as 1, 2 or 3. The distances of
 * neighbours differ by at most one, so that is enough to tell which neighbour is a step closer,
 * however long the walk. */
static guint
mark_after (guint mark)
{
  return mark % 3 + 1;
}

static guint
mark_before (guint mark)
{
  return (mark + 1) % 3 + 1;
}

/* Spreads from the target, so that the way back through the marks is the man's way forward. */
static gboolean
spread (BwField *field, int target, int *queue, int *count)
{
  BwBlock *cells = field->cells;

  queue[(*count)++] = target;
  cells[target] = bw_block_mark (cells[target], 1);
  for (int head = 0; head < *count; head++)
    {
      guint mark = mark_after (bw_block_mark_value (cells[queue[head]]));

      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int next = queue[head] + field->step[d];

          if (bw_block_mark_value (cells[next]) != 0
              || !(bw_block_is_blank (cells[next]) || next == field->man))
            continue;
          cells[next] = bw_block_mark (cells[next], mark);
          queue[(*count)++] = next;
          if (next == field->man)
            return TRUE;
        }
    }
  return FALSE;
}

static void
trace (const BwField *field, int target, GString *moves)
{
  BwDirection heading = BW_LEFT;

  for (int at = field->man; at != target; at += field->step[heading])
    {
      guint closer = mark_before (bw_block_mark_value (field->cells[at]));

      /* Trying the last heading first gives straight lines, not stairs. */
      while (bw_block_mark_value (field->cells[at + field->step[heading]]) != closer)
        heading = (heading + 1) % BW_N_DIRECTIONS;
      g_string_append_c (moves, bw_direction_letter (heading, FALSE));
    }
}

gboolean
bw_field_find_walk (BwField *field, int target, GString *moves)
{
  if (target == field->man)
    return TRUE;
  if (!bw_block_is_blank (field->cells[target]))
    return FALSE;

  g_autofree int *queue = g_new (int, field->size);
  int count = 0;
  gboolean found = spread (field, target, queue, &count);

  if (found)
    trace (field, target, moves);
  for (int i = 0; i < count; i++)
    bw_block_clean_all_marks (field->cells + queue[i], 1);
  return found;
}

guint8 *
bw_field_find_reach (const BwField *field)
{
  guint8 *reach = g_malloc0 (field->size);
  g_autofree int *stack = g_new (int, field->size);
  int depth = 0;

  for (int i = field->man; depth < field->men; i++)
    if (bw_block_is_man (field->cells[i]))
      stack[depth++] = i;
  while (depth > 0)
    {
      int at = stack[--depth];

      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int next = at + field->step[d];

          if (!reach[next] && bw_block_is_blank (field->cells[next]))
            {
              reach[next] = 1;
              stack[depth++] = next;
            }
        }
    }
  return reach;
}
