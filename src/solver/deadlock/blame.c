#include "solver/deadlock/blame.h"

#include "solver/deadlock/probe.h"

/* The positions for one probe, and the work for one pass. Higher limits name fewer innocent boxes,
 * but delay the verdict. */
enum
{
  MOST_POSITIONS = 20000,
  MOST_WORK = 4000000
};

static void
narrow (const BwTask *task, BwSubset *subset, const BwBits *area)
{
  BwBitGrid grid = task->puzzle->grid;
  BwWorkCounter counter = { task->budget };
  BwProbe *probe = bw_probe_new (task, subset->way, &counter);
  g_autoptr (GArray) men = bw_puzzle_list_men (task->puzzle, subset->way, &counter);

  BW_FOR_EACH_CELL (cell, grid, subset->boxes)
    {
      if (counter.is_spent || counter.work > MOST_WORK)
        break;
      bw_bits_remove (subset->boxes, cell);
      bw_probe_begin (probe, subset->boxes, (const int *) men->data, men->len, area);
      if (bw_probe_run (probe, MOST_POSITIONS) != BW_EXHAUSTED)
        bw_bits_add (subset->boxes, cell);
    }
  bw_probe_free (probe);
  bw_work_counter_refund (&counter, counter.memory);
}

static BwSubset
find_subset (const BwTask *task)
{
  g_autofree BwSolverSearch *search = bw_subset_search_new (task, 0);

  while (search->counter.work < MOST_WORK && !search->counter.is_spent
         && search->step (search) == BW_RUNNING)
    continue;
  search->clear (search);
  bw_work_counter_refund (&search->counter, search->counter.memory);
  return search->subset;
}

void
bw_blame (const BwTask *task, BwSubset *subset)
{
  atomic_store (&task->budget->stop, BW_STOP_NONE);
  if (!subset->boxes)
    *subset = find_subset (task);
  if (!subset->boxes)
    return;
  narrow (task, subset, subset->area);
  narrow (task, subset, NULL);
  /* Blaming every box would tell the designer nothing. */
  if (bw_cells_count (task->puzzle->grid, subset->boxes) == task->puzzle->n_boxes)
    bw_subset_clear (subset);
}
