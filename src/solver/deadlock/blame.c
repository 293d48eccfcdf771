#include "solver/deadlock/blame.h"

#include "solver/deadlock/probe.h"

enum
{
  MOST_POSITIONS = 20000,
  MOST_WORK = 4000000
};

static void
narrow (const BwTask *task, BwPart *part, const BwBits *bounds)
{
  BwBitGrid grid = task->puzzle->grid;
  BwWorkCounter counter = { task->budget };
  BwProbe *probe = bw_probe_new (task, part->way, &counter);
  g_autoptr (GArray) men = bw_puzzle_list_men (task->puzzle, part->way, &counter);

  BW_FOR_EACH_CELL (cell, grid, part->boxes)
    {
      if (counter.is_spent || counter.work > MOST_WORK)
        break;
      bw_bits_remove (part->boxes, cell);
      bw_probe_begin (probe, part->boxes, (const int *) men->data, men->len, bounds);
      if (bw_probe_run (probe, MOST_POSITIONS) != BW_EXHAUSTED)
        bw_bits_add (part->boxes, cell);
    }
  bw_probe_free (probe);
  bw_work_counter_refund (&counter, counter.memory);
}

static BwPart
find_part (const BwTask *task)
{
  g_autofree BwSearch *search = bw_part_search_new (task, 0);

  while (search->counter.work < MOST_WORK && !search->counter.is_spent
         && search->step (search) == BW_RUNNING)
    continue;
  search->clear (search);
  bw_work_counter_refund (&search->counter, search->counter.memory);
  return search->part;
}

void
bw_blame (const BwTask *task, BwPart *part)
{
  atomic_store (&task->budget->stop, BW_STOP_NONE);
  if (!part->boxes)
    *part = find_part (task);
  if (!part->boxes)
    return;
  narrow (task, part, part->bounds);
  narrow (task, part, NULL);
  /* To name them all would say nothing. */
  if (bw_cells_count (task->puzzle->grid, part->boxes) == task->puzzle->n_boxes)
    bw_part_clear (part);
}
