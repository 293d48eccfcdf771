#include "solver/fess/blocking.h"

#include "solver/state/macro-moves.h"

BwBlocking *
bw_blocking_new (const BwPuzzle *puzzle, BwWay way, BwWorkCounter *counter)
{
  BwBitGrid grid = puzzle->grid;
  const BwWayInfo *way_info = &puzzle->ways[way];
  gsize words = (gsize) puzzle->size * grid.words;
  BwBlocking *blocking = g_new (BwBlocking, 1);
  g_autoptr (BwMacroFinder) finder = bw_macro_finder_new (puzzle, bw_way_opposite (way));
  g_autofree BwBits *open = g_memdup2 (puzzle->floor, grid.words * sizeof (BwBits));
  g_autofree BwBits *living = bw_cells_new (grid);

  *blocking =
      (BwBlocking){ grid, g_new0 (BwBits, words), g_new0 (BwBits, words), bw_cells_new (grid) };
  bw_work_counter_charge (counter, 2 * words * sizeof (BwBits));
  bw_macro_finder_explore_from (finder, open, way_info->targets);
  bw_cells_copy (grid, living, finder->cells);
  BW_FOR_EACH_CELL (cell, grid, living)
    {
      BwBits *blocked = blocking->blocked + cell * grid.words;

      if (!bw_work_counter_spend (counter, finder->work))
        break;
      if (!bw_cells_can_pass (grid, open, cell))
        bw_bits_add (blocking->gates, cell);
      bw_bits_remove (open, cell);
      bw_macro_finder_explore_from (finder, open, way_info->targets);
      bw_bits_add (open, cell);
      bw_cells_subtract (grid, blocked, living, finder->cells);
      bw_bits_remove (blocked, cell);
      BW_FOR_EACH_CELL (other, grid, blocked)
        bw_bits_add (blocking->blockers + other * grid.words, cell);
    }
  return blocking;
}

void
bw_blocking_free (BwBlocking *blocking)
{
  g_free (blocking->blocked);
  g_free (blocking->blockers);
  g_free (blocking->gates);
  g_free (blocking);
}
