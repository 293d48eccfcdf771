#include "solver/search/ranking.h"

/* Visits are counted by the progress modulo this number, which bounds their memory. */
enum
{
  VISIT_ROWS = 32
};

void
bw_ranking_init (BwRanking *self, const BwPuzzle *puzzle, BwPlan *plan)
{
  *self = (BwRanking){ plan, g_new0 (guint32, (gsize) VISIT_ROWS * puzzle->size) };
}

void
bw_ranking_clear (BwRanking *self)
{
  g_clear_pointer (&self->plan, bw_plan_free);
  g_free (self->visits);
}

void
bw_ranking_measure (BwRanking *self, BwPosition *position, int terms[BW_N_TERMS])
{
  const BwPuzzle *puzzle = position->puzzle;
  const BwBits *boxes = position->next_boxes;
  BwBitGrid grid = position->grid;
  BwPlanProgress in_plan = bw_plan_locate (self->plan, boxes);
  guint32 *visits = self->visits + (gsize) (in_plan.progress % VISIT_ROWS) * puzzle->size;
  guint32 least = G_MAXUINT32;

  BW_FOR_EACH_CELL (cell, grid, boxes)
    {
      visits[cell]++;
      least = MIN (least, visits[cell]);
    }
  bw_plan_find_loose (self->plan, in_plan.phase, boxes, position->zone);
  terms[BW_TERM_OFF_TARGETS] =
      puzzle->n_boxes - bw_cells_count_common (grid, boxes, puzzle->ways[position->way].targets);
  terms[BW_TERM_CRAMPED] = (int) g_bit_storage (1 + bw_cells_count (grid, position->next_open)
                                                - bw_cells_count (grid, position->next_reach));
  terms[BW_TERM_VISITS] = (int) g_bit_storage (least);
  terms[BW_TERM_UNPACKED] = self->plan->length - in_plan.progress;
  terms[BW_TERM_LATE] = bw_plan_count_late (self->plan, position->zone);
}

/* The weights were chosen on published-more.xsb; see "Tuning" in docs/solver.md. */
guint64
bw_ranking_key (int order, const int terms[BW_N_TERMS])
{
  /* Clang-format off. */
  static const guint8 weights[BW_N_ORDERS][BW_N_TERMS] = {
    /* bound changes corrals astray cramped worn unpacked late */
    { 16, 4, 32, 0, 24, 0, 0, 0 },  { 8, 4, 16, 32, 12, 30, 0, 0 },  { 2, 8, 16, 8, 24, 30, 0, 0 },
    { 4, 4, 32, 0, 12, 0, 64, 64 }, { 2, 4, 16, 0, 12, 30, 32, 32 },
  };
  /* Clang-format on. */
  guint64 key = 0;

  for (BwTerm term = 0; term < BW_N_TERMS; term++)
    key += (guint64) weights[order][term] * terms[term];
  return key;
}
