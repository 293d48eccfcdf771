#include "boxes/deadlock.h"

#include <glib/gi18n-lib.h>

#include "boxes/dead.h"
#include "boxes/matching.h"

static gboolean
blame_loose (const BwField *field, const guint8 *among, guint8 *at_fault)
{
  gboolean found = FALSE;

  for (int i = 0; i < field->size; i++)
    if (among[i] && field->cells[i] == BW_BOX0)
      {
        at_fault[i] = 1;
        found = TRUE;
      }
  return found;
}

/* Also blames the frozen boxes that are connected with a box at fault, since they keep it from
 * moving. */
static void
blame_neighbours (const BwField *field, const guint8 *frozen, guint8 *at_fault)
{
  g_autofree int *stack = g_new (int, field->boxes);
  int depth = 0;

  for (int i = 0; i < field->size; i++)
    if (at_fault[i])
      stack[depth++] = i;
  while (depth > 0)
    {
      int box = stack[--depth];

      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int next = box + field->step[d];

          if (frozen[next] && !at_fault[next])
            {
              at_fault[next] = 1;
              stack[depth++] = next;
            }
        }
    }
}

BwDeadlock
bw_field_find_deadlock (const BwField *field, const guint8 *dead, guint8 *at_fault)
{
  /* A draft with too few slots has its own error, and no push is to blame for it. */
  if (field->loose_boxes == 0 || field->boxes > field->slots)
    return BW_DEADLOCK_NONE;
  if (blame_loose (field, dead, at_fault))
    return BW_DEADLOCK_DEAD_CELL;

  g_autofree guint8 *frozen = bw_field_find_frozen (field, dead);

  if (blame_loose (field, frozen, at_fault))
    {
      blame_neighbours (field, frozen, at_fault);
      return BW_DEADLOCK_FROZEN;
    }
  return bw_field_match_boxes (field, frozen, at_fault) ? BW_DEADLOCK_NONE
                                                        : BW_DEADLOCK_NO_MATCHING;
}

const char *
bw_deadlock_describe (BwDeadlock deadlock)
{
  switch (deadlock)
    {
    case BW_DEADLOCK_DEAD_CELL:
      return _ ("Deadlock: a box is on a dead cell");
    case BW_DEADLOCK_FROZEN:
      return _ ("Deadlock: a box is frozen off its slot");
    case BW_DEADLOCK_NO_MATCHING:
      return _ ("Deadlock: the marked boxes reach too few slots");
    default:
      return NULL;
    }
}
