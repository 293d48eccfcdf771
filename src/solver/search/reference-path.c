#include "solver/search/reference-path.h"

static BwBits *
stage_of (const BwReferencePath *reference, BwBits *stages, int stage)
{
  return stages + (gsize) stage * reference->grid.words;
}

static BwReferenceStep
make_step (const BwPuzzle *puzzle, BwWay way, BwPush push)
{
  int to = bw_push_end (puzzle, push);

  if (push.cell == 0 || to < 0 || to >= puzzle->size)
    to = 0;
  return way == BW_PUSHING
             ? (BwReferenceStep){ push.cell, to, push.direction }
             : (BwReferenceStep){ to, push.cell, bw_direction_opposite (push.direction) };
}

/* Infers where the boxes stood at stage 0. A cell had a box if a box leaves it before any box
 * arrives. A slot that the solution never touches is taken to have had a box if it has one now. */
static void
find_first (BwReferencePath *reference, const BwPuzzle *puzzle)
{
  g_autofree BwBits *touched = bw_cells_new (reference->grid);

  for (const BwReferenceStep *step = reference->steps; step < reference->steps + reference->length;
       step++)
    {
      if (!bw_bits_has (touched, step->from))
        bw_bits_add (reference->boxes, step->from);
      bw_bits_add (touched, step->from);
      bw_bits_add (touched, step->to);
    }
  for (int i = 0; i < reference->grid.words; i++)
    reference->boxes[i] |= puzzle->start[i] & puzzle->slots[i] & ~touched[i];
}

BwReferencePath *
bw_reference_path_new (const BwPuzzle *puzzle, BwWay way, const GArray *pushes,
                       BwWorkCounter *counter)
{
  BwBitGrid grid = puzzle->grid;
  int length = (int) pushes->len;
  gsize words = ((gsize) length + 1) * grid.words;

  if (!bw_work_counter_charge (counter,
                               2 * words * sizeof (BwBits) + length * sizeof (BwReferenceStep)))
    return NULL;

  BwReferencePath *reference = g_new (BwReferencePath, 1);
  const BwBits *targets = puzzle->ways[way].targets;
  g_autofree BwBits *spare = bw_cells_new (grid);

  *reference = (BwReferencePath){ grid, length, g_new (BwReferenceStep, length),
                                  g_new0 (BwBits, words), g_new0 (BwBits, words) };
  for (int i = 0; i < length; i++)
    reference->steps[i] = make_step (
        puzzle, way, g_array_index (pushes, BwPush, way == BW_PUSHING ? i : length - 1 - i));
  find_first (reference, puzzle);
  for (int i = 0; i < length; i++)
    {
      BwBits *next = stage_of (reference, reference->boxes, i + 1);

      bw_cells_copy (grid, next, next - grid.words);
      bw_cells_move (next, reference->steps[i].from, reference->steps[i].to);
    }
  bw_cells_subtract (grid, spare, targets, stage_of (reference, reference->boxes, length));
  bw_cells_subtract (grid, stage_of (reference, reference->on_track, length), targets, spare);
  for (int i = length - 1; i >= 0; i--)
    {
      BwBits *before = stage_of (reference, reference->on_track, i);

      bw_cells_copy (grid, before, before + grid.words);
      if (bw_bits_has (before, reference->steps[i].to))
        bw_cells_move (before, reference->steps[i].to, reference->steps[i].from);
    }
  for (int i = 0; i <= length; i++)
    {
      bw_cells_unite (grid, stage_of (reference, reference->boxes, i), spare);
      bw_cells_unite (grid, stage_of (reference, reference->on_track, i), spare);
    }
  bw_work_counter_spend (counter, words);
  return reference;
}

void
bw_reference_path_free (BwReferencePath *reference)
{
  g_free (reference->steps);
  g_free (reference->boxes);
  g_free (reference->on_track);
  g_free (reference);
}

int
bw_reference_path_locate (const BwReferencePath *reference, const BwBits *boxes, int guess,
                          BwWorkCounter *counter)
{
  int best = guess;
  int most =
      bw_cells_count_common (reference->grid, boxes, stage_of (reference, reference->boxes, guess));

  /* One step adds at most one shared box, so a stage that is short by n lets us skip n stages. */
  for (int stage = 0; stage <= reference->length;)
    {
      int common = bw_cells_count_common (reference->grid, boxes,
                                          stage_of (reference, reference->boxes, stage));

      if (common > most || (common == most && stage > best))
        {
          best = stage;
          most = common;
        }
      stage += MAX (most - common, 1);
      counter->work += (reference->grid.words + 2) / 3;
    }
  return best;
}
