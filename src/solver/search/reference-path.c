#include "solver/search/reference-path.h"

static BwBits *
stage_of (const BwGuide *guide, BwBits *stages, int stage)
{
  return stages + (gsize) stage * guide->grid.words;
}

static BwGuideStep
make_step (const BwPuzzle *puzzle, BwWay way, BwPush push)
{
  int to = bw_push_end (puzzle, push);

  if (push.cell == 0 || to < 0 || to >= puzzle->size)
    to = 0;
  return way == BW_PUSHING ? (BwGuideStep){ push.cell, to, push.direction }
                           : (BwGuideStep){ to, push.cell, bw_direction_opposite (push.direction) };
}

/* A box was on each cell that one leaves before any comes; and on the targets that have one now
 * and that the solution never touches. */
static void
find_first (BwGuide *guide, const BwPuzzle *puzzle)
{
  g_autofree BwBits *touched = bw_cells_new (guide->grid);

  for (const BwGuideStep *step = guide->steps; step < guide->steps + guide->length; step++)
    {
      if (!bw_bits_has (touched, step->from))
        bw_bits_add (guide->boxes, step->from);
      bw_bits_add (touched, step->from);
      bw_bits_add (touched, step->to);
    }
  for (int i = 0; i < guide->grid.words; i++)
    guide->boxes[i] |= puzzle->start[i] & puzzle->slots[i] & ~touched[i];
}

BwGuide *
bw_guide_new (const BwPuzzle *puzzle, BwWay way, const GArray *pushes, BwWorkCounter *counter)
{
  BwBitGrid grid = puzzle->grid;
  int length = (int) pushes->len;
  gsize words = ((gsize) length + 1) * grid.words;

  if (!bw_work_counter_charge (counter,
                               2 * words * sizeof (BwBits) + length * sizeof (BwGuideStep)))
    return NULL;

  BwGuide *guide = g_new (BwGuide, 1);
  const BwBits *targets = puzzle->courses[way].targets;
  g_autofree BwBits *spare = bw_cells_new (grid);

  *guide = (BwGuide){ grid, length, g_new (BwGuideStep, length), g_new0 (BwBits, words),
                      g_new0 (BwBits, words) };
  for (int i = 0; i < length; i++)
    guide->steps[i] = make_step (
        puzzle, way, g_array_index (pushes, BwPush, way == BW_PUSHING ? i : length - 1 - i));
  find_first (guide, puzzle);
  for (int i = 0; i < length; i++)
    {
      BwBits *next = stage_of (guide, guide->boxes, i + 1);

      bw_cells_copy (grid, next, next - grid.words);
      bw_cells_move (next, guide->steps[i].from, guide->steps[i].to);
    }
  bw_cells_subtract (grid, spare, targets, stage_of (guide, guide->boxes, length));
  bw_cells_subtract (grid, stage_of (guide, guide->homing, length), targets, spare);
  for (int i = length - 1; i >= 0; i--)
    {
      BwBits *before = stage_of (guide, guide->homing, i);

      bw_cells_copy (grid, before, before + grid.words);
      if (bw_bits_has (before, guide->steps[i].to))
        bw_cells_move (before, guide->steps[i].to, guide->steps[i].from);
    }
  for (int i = 0; i <= length; i++)
    {
      bw_cells_unite (grid, stage_of (guide, guide->boxes, i), spare);
      bw_cells_unite (grid, stage_of (guide, guide->homing, i), spare);
    }
  bw_work_counter_spend (counter, words);
  return guide;
}

void
bw_guide_free (BwGuide *guide)
{
  g_free (guide->steps);
  g_free (guide->boxes);
  g_free (guide->homing);
  g_free (guide);
}

int
bw_guide_locate (const BwGuide *guide, const BwBits *boxes, int guess, BwWorkCounter *counter)
{
  int best = guess;
  int most = bw_cells_count_common (guide->grid, boxes, stage_of (guide, guide->boxes, guess));

  /* A step brings at most one box into common, so stages can be passed over. */
  for (int stage = 0; stage <= guide->length;)
    {
      int common =
          bw_cells_count_common (guide->grid, boxes, stage_of (guide, guide->boxes, stage));

      if (common > most || (common == most && stage > best))
        {
          best = stage;
          most = common;
        }
      stage += MAX (most - common, 1);
      counter->work += (guide->grid.words + 2) / 3;
    }
  return best;
}
