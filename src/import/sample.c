#include "import/sample.h"

enum
{
  GRIDS_A_SYMBOL = 3,
  SPREAD_GRIDS = 24,
  ENOUGH_CELLS = 30000
};

static gboolean
has_wanted_symbol (const BwSample *sample, const BwMap *cells)
{
  guint wanted = sample->n_cells < ENOUGH_CELLS ? GRIDS_A_SYMBOL : 1;

  for (int i = 0; i < bw_map_area (cells); i++)
    if (sample->spread[cells->cells[i]] < wanted)
      return TRUE;
  return FALSE;
}

static BwSampleGrid
take_grid (BwSample *sample, guint index)
{
  BwSampleGrid grid = { index, bw_scan_grid (sample->scan, index)->cells };

  for (int i = 0; i < bw_map_area (grid.cells); i++)
    grid.counts[grid.cells->cells[i]]++;
  for (guint symbol = 0; symbol < sample->scan->n_symbols; symbol++)
    {
      sample->counts[symbol] += grid.counts[symbol];
      sample->spread[symbol] += grid.counts[symbol] > 0;
    }
  sample->n_cells += bw_map_area (grid.cells);
  return grid;
}

BwSample *
bw_sample_new (const BwScan *scan)
{
  BwSample *sample = g_new0 (BwSample, 1);
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (BwSampleGrid));
  guint step = scan->grids->len / SPREAD_GRIDS + 1;

  sample->scan = scan;
  for (guint i = 0; i < scan->grids->len; i++)
    if ((i % step == 0 && sample->n_cells < ENOUGH_CELLS)
        || has_wanted_symbol (sample, bw_scan_grid (scan, i)->cells))
      {
        BwSampleGrid grid = take_grid (sample, i);

        g_array_append_val (grids, grid);
      }
  sample->n_grids = grids->len;
  sample->grids = (BwSampleGrid *) g_array_free (grids, FALSE);
  return sample;
}

void
bw_sample_free (BwSample *sample)
{
  g_free (sample->grids);
  g_free (sample);
}

guint
bw_rank_symbols (const guint counts[BW_MOST_SYMBOLS], guint8 ranked[BW_MOST_SYMBOLS])
{
  guint n_ranked = 0;

  for (guint symbol = 1; symbol < BW_MOST_SYMBOLS; symbol++)
    if (counts[symbol] > 0)
      {
        guint place = n_ranked++;

        for (; place > 0 && counts[ranked[place - 1]] < counts[symbol]; place--)
          ranked[place] = ranked[place - 1];
        ranked[place] = symbol;
      }
  return n_ranked;
}
