#include "import/flood.h"

void
bw_flood_init (BwFlood *flood, const BwMap *grid)
{
  *flood = (BwFlood){ .cells = g_new (int, bw_map_area (grid)),
                      .is_reached = g_malloc0 (bw_map_area (grid)) };
}

void
bw_flood_clear (BwFlood *flood)
{
  g_free (flood->cells);
  g_free (flood->is_reached);
}

static void
reach (BwFlood *flood, const BwMap *grid, int cell, const BwSymbolSet *barriers)
{
  if (!flood->is_reached[cell] && !barriers->has[grid->cells[cell]])
    {
      flood->is_reached[cell] = TRUE;
      flood->cells[flood->count++] = cell;
    }
}

void
bw_flood_from (BwFlood *flood, const BwMap *grid, int start, const BwSymbolSet *barriers)
{
  int next = flood->count;

  reach (flood, grid, start, barriers);
  while (next < flood->count)
    {
      BwPoint at = bw_map_point (grid, flood->cells[next++]);

      for (BwDirection way = 0; way < BW_N_DIRECTIONS; way++)
        if (bw_map_contains (grid, bw_point_step (at, way)))
          reach (flood, grid, bw_map_index (grid, bw_point_step (at, way)), barriers);
        else
          flood->meets_edge = TRUE;
    }
}
