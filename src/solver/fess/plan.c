#include "solver/fess/plan.h"

static void
clear_phase (BwPhase *phase)
{
  g_free (phase->needs);
  g_free (phase->keeps);
  g_free (phase->adds);
}

BwPlan *
bw_plan_new (const BwPuzzle *puzzle)
{
  BwPlan *plan = g_new (BwPlan, 1);

  *plan = (BwPlan){ puzzle->grid,
                    puzzle->n_boxes,
                    0,
                    g_array_new (FALSE, FALSE, sizeof (BwPhase)),
                    bw_cells_new (puzzle->grid),
                    g_new0 (guint16, puzzle->size),
                    g_new0 (int, puzzle->n_boxes + 1) };
  g_array_set_clear_func (plan->phases, (GDestroyNotify) clear_phase);
  return plan;
}

void
bw_plan_free (BwPlan *plan)
{
  g_array_unref (plan->phases);
  g_free (plan->cells);
  g_free (plan->deadline);
  g_free (plan->tally);
  g_free (plan);
}

static const BwPhase *
phase_at (const BwPlan *plan, guint index)
{
  return &g_array_index (plan->phases, BwPhase, index);
}

void
bw_plan_append (BwPlan *plan, const BwBits *keeps, const BwBits *adds, const BwBits *sources)
{
  gsize bytes = plan->grid.words * sizeof (BwBits);
  BwPhase phase = { bw_cells_new (plan->grid), g_memdup2 (keeps, bytes), g_memdup2 (adds, bytes) };

  if (plan->phases->len > 0)
    {
      const BwPhase *last = phase_at (plan, plan->phases->len - 1);

      bw_cells_unite (plan->grid, phase.needs, last->keeps);
      bw_cells_unite (plan->grid, phase.needs, last->adds);
    }
  phase.progress = plan->length;
  plan->length += bw_cells_count (plan->grid, adds);
  g_array_append_val (plan->phases, phase);
  bw_cells_unite (plan->grid, plan->cells, adds);
  if (!sources)
    return;

  int count = bw_cells_count (plan->grid, keeps) + bw_cells_count (plan->grid, adds);

  BW_FOR_EACH_CELL (cell, plan->grid, sources)
    plan->deadline[cell] = count;
}

BwPlanProgress
bw_plan_locate (const BwPlan *plan, const BwBits *boxes)
{
  int index = (int) plan->phases->len - 1;

  while (index > 0 && !bw_cells_within (plan->grid, phase_at (plan, index)->needs, boxes))
    index--;

  const BwPhase *phase = phase_at (plan, index);

  return (BwPlanProgress){ index, phase->progress
                                      + bw_cells_count_common (plan->grid, phase->adds, boxes) };
}

void
bw_plan_find_loose (const BwPlan *plan, int phase, const BwBits *boxes, BwBits *loose)
{
  bw_cells_subtract (plan->grid, loose, boxes, phase_at (plan, phase)->keeps);
  bw_cells_subtract (plan->grid, loose, loose, phase_at (plan, phase)->adds);
}

int
bw_plan_count_late (BwPlan *plan, const BwBits *loose)
{
  int placed = plan->n_boxes;
  int due = 0;
  int late = 0;

  BW_FOR_EACH_CELL (cell, plan->grid, loose)
    {
      plan->tally[plan->deadline[cell]]++;
      placed--;
    }
  for (int count = 0; count <= plan->n_boxes; count++)
    {
      due += plan->tally[count];
      plan->tally[count] = 0;
      late = MAX (late, due - MAX (0, count - placed));
    }
  return late;
}
