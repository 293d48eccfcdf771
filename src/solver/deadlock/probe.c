/* Deadlocks of a subset of the boxes, the test behind corral deadlocks. See "Deadlocks" in the
 * Sokoban Wiki (sokobano.de/wiki).
 *
 * Rule: lift any boxes. If a complete search cannot bring all the rest onto slots, the position is
 * lost.
 *
 * Why it is sound: leave the lifted boxes' pushes out of a solution, with the man walking those
 * steps instead. What remains is legal, and brings the other boxes onto slots in no more pushes.
 * The same holds for a box that is lifted later, when it leaves `area`. Dead cells and frozen sets
 * do not need every slot filled, and `is_partial` tells the corral rule that slots may stay empty.
 * So from each position that has a solution, the search keeps a push that leads to a shorter
 * solution.
 *
 * For pulling, read the solution backwards: the boxes begin on some of the slots, with the man in
 * any region, and must all reach starting cells.
 *
 * Preconditions: the boxes count as lost only if the queue runs empty while the work counter is
 * unspent. A subset that is on targets already is never lost, so a probe proves nothing about a
 * level that starts solved. The matching bound needs all boxes, and is not used. */
#include "solver/deadlock/probe.h"

#include "solver/state/successors.h"

/* In a position's key, each remaining box counts as this many steps. So the search prefers getting
 * a box out of the area to bringing it nearer to a target. */
enum
{
  BOX_WEIGHT = 64
};

BwProbe *
bw_probe_new (const BwTask *task, BwWay way, BwWorkCounter *counter)
{
  BwProbe *probe = g_new (BwProbe, 1);

  *probe = (BwProbe){ task->patterns, bw_position_new (task->puzzle, way),
                      bw_transpositions_new (task->puzzle->grid, counter) };
  probe->position->is_partial = TRUE;
  return probe;
}

void
bw_probe_free (BwProbe *probe)
{
  bw_position_free (probe->position);
  bw_transpositions_clear (&probe->table);
  g_free (probe->queue.heap);
  g_free (probe);
}

/* `moved` is the cell that a box has just moved to, or -1. */
static void
add (BwProbe *probe, const BwBits *boxes, int man, int moved)
{
  BwPosition *position = probe->position;
  const BwWayInfo *way_info = &position->puzzle->ways[position->way];
  gboolean is_new = FALSE;
  BwNodeId id = bw_transpositions_put (&probe->table, boxes, man, &is_new);
  guint64 key = 0;

  if (!is_new
      || (moved >= 0 && bw_patterns_match (probe->patterns, position->way, boxes, man, moved)))
    return;
  BW_FOR_EACH_CELL (cell, position->grid, boxes)
    key += BOX_WEIGHT + way_info->nearest[cell];
  bw_queue_add (&probe->queue, probe->table.counter, key, id);
  probe->is_home |= bw_cells_within (position->grid, boxes, way_info->targets);
}

void
bw_probe_begin (BwProbe *probe, const BwBits *boxes, const int *men, guint n_men,
                const BwBits *area)
{
  bw_transpositions_empty (&probe->table);
  probe->queue.count = 0;
  probe->area = area;
  probe->is_home = FALSE;
  for (guint i = 0; i < n_men; i++)
    add (probe, boxes, men[i], -1);
}

BwOutcome
bw_probe_run (BwProbe *probe, gsize limit)
{
  BwPosition *position = probe->position;
  BwWorkCounter *counter = probe->table.counter;

  while (!probe->is_home && probe->queue.count > 0 && probe->table.count <= limit
         && bw_work_counter_spend (counter, 10 * position->grid.words))
    {
      const BwNode *node =
          bw_transpositions_node (&probe->table, bw_queue_take (&probe->queue).item);

      bw_position_set (position, node->boxes, (int) node->man);
      bw_position_list (position);
      for (int i = 0; i < position->n_pushes && !probe->is_home
                      && bw_work_counter_spend (counter, 8 + 2 * position->grid.words);
           i++)
        {
          BwPush push = position->pushes[i];
          int to = bw_push_end (position->puzzle, push);
          int man = bw_position_try (position, push);
          gboolean leaves = probe->area && !bw_bits_has (probe->area, to);

          if (man >= 0 && leaves)
            bw_bits_remove (position->next_boxes, to);
          if (man >= 0)
            add (probe, position->next_boxes, man, leaves ? -1 : to);
        }
    }
  if (probe->is_home || counter->is_spent)
    return probe->is_home ? BW_FOUND : BW_GAVE_UP;
  return probe->queue.count > 0 ? BW_RUNNING : BW_EXHAUSTED;
}
