#include "solver/frontier.h"

void
bw_frontier_clear (BwFrontier *frontier)
{
  for (gsize i = 0; i < frontier->count; i++)
    g_free (frontier->bins[i].queue.heap);
  g_free (frontier->bins);
}

guint
bw_frontier_find (BwFrontier *frontier, guint64 kind)
{
  for (gsize i = 0; i < frontier->count; i++)
    if (frontier->bins[i].kind == kind)
      return i;
  if (!bw_meter_reserve (frontier->meter, frontier->bins, frontier->capacity, frontier->count + 1))
    return 0;
  frontier->bins[frontier->count] = (BwBin){ kind };
  return frontier->count++;
}

void
bw_frontier_add (BwFrontier *frontier, guint bin, guint64 key, BwCarried move)
{
  guint64 item = move.parent;

  item = ((item << BW_CELL_BITS | move.from) << BW_CELL_BITS | move.to) << BW_CELL_BITS | move.man;
  if (bin < frontier->count && move.parent < BW_MOST_CARRY_NODES)
    bw_queue_add (&frontier->bins[bin].queue, frontier->meter, key, item);
}

gboolean
bw_frontier_turn (BwFrontier *frontier)
{
  for (gsize i = 0; i < frontier->count; i++)
    {
      frontier->turn = (frontier->turn + 1) % frontier->count;
      if (frontier->bins[frontier->turn].queue.count > 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
bw_frontier_take (BwFrontier *frontier, BwCarried *move, guint64 *key)
{
  BwQueue *queue = &frontier->bins[frontier->turn].queue;

  if (queue->count == 0)
    return FALSE;

  BwWaiting next = bw_queue_take (queue);

  *key = next.key;
  *move = (BwCarried){ next.item >> 3 * BW_CELL_BITS,
                       (int) ((next.item >> 2 * BW_CELL_BITS) % BW_MOST_CARRY_CELLS),
                       (int) ((next.item >> BW_CELL_BITS) % BW_MOST_CARRY_CELLS),
                       (int) (next.item % BW_MOST_CARRY_CELLS) };
  return TRUE;
}
