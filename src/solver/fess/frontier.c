#include "solver/fess/frontier.h"

/* A tournament has 2^k rivals, where k is drawn from below this number. Larger tournaments make the
 * search greedier. */
enum
{
  CONTESTS = 7
};

void
bw_frontier_clear (BwFrontier *frontier)
{
  for (gsize i = 0; i < frontier->count; i++)
    {
      bw_work_counter_refund (frontier->counter,
                              frontier->bins[i].queue.capacity * sizeof (BwQueueEntry));
      g_free (frontier->bins[i].queue.heap);
    }
  bw_work_counter_refund (frontier->counter, frontier->capacity * sizeof (BwBin));
  g_free (frontier->bins);
  *frontier = (BwFrontier){ frontier->counter };
}

guint
bw_frontier_find (BwFrontier *frontier, guint64 kind)
{
  for (gsize i = 0; i < frontier->count; i++)
    if (frontier->bins[i].kind == kind)
      return i;
  if (!bw_work_counter_reserve (frontier->counter, frontier->bins, frontier->capacity,
                                frontier->count + 1))
    return 0;
  frontier->bins[frontier->count] = (BwBin){ kind };
  return frontier->count++;
}

guint64
bw_macro_move_pack (BwMacroMove move)
{
  guint64 item = move.parent;

  return ((item << BW_CELL_BITS | move.from) << BW_CELL_BITS | move.to) << BW_CELL_BITS | move.man;
}

BwMacroMove
bw_macro_move_unpack (guint64 item)
{
  return (
      BwMacroMove){ item >> 3 * BW_CELL_BITS, (int) ((item >> 2 * BW_CELL_BITS) % BW_MOST_CELLS),
                    (int) ((item >> BW_CELL_BITS) % BW_MOST_CELLS), (int) (item % BW_MOST_CELLS) };
}

void
bw_frontier_add (BwFrontier *frontier, guint bin, guint64 key, BwMacroMove move)
{
  if (bin < frontier->count && move.parent < BW_MOST_PACKED_NODES)
    bw_queue_add (&frontier->bins[bin].queue, frontier->counter, key, bw_macro_move_pack (move));
}

gboolean
bw_frontier_turn (BwFrontier *frontier)
{
  for (gsize i = 0; i < frontier->count; i++)
    {
      frontier->turn = frontier->next = (frontier->next + 1) % frontier->count;
      if (frontier->bins[frontier->turn].queue.count > 0)
        return TRUE;
    }
  return FALSE;
}

void
bw_frontier_favour (BwFrontier *frontier, GRand *rand)
{
  const BwBin *bins = frontier->bins;

  for (int rivals = 1 << g_rand_int (rand) % CONTESTS; rivals > 0; rivals--)
    {
      gsize rival = (guint64) g_rand_int (rand) * frontier->count >> 32;

      if (bins[rival].queue.count > 0 && bins[rival].kind < bins[frontier->turn].kind)
        frontier->turn = rival;
    }
}

gboolean
bw_frontier_take (BwFrontier *frontier, BwMacroMove *move, guint64 *key)
{
  BwQueue *queue = &frontier->bins[frontier->turn].queue;

  if (queue->count == 0)
    return FALSE;

  BwQueueEntry next = bw_queue_take (queue);

  *key = next.key;
  *move = bw_macro_move_unpack (next.item);
  return TRUE;
}
