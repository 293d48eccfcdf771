#include "import/scan.h"

#include <string.h>

static void
clear_grid (BwGrid *grid)
{
  bw_map_unref (grid->cells);
  g_free (grid->title);
}

BwScan *
bw_scan_new (void)
{
  BwScan *scan = g_new0 (BwScan, 1);

  scan->symbols[BW_NO_SYMBOL].stated = BW_OUTSIDE;
  scan->n_symbols = 1;
  scan->grids = g_array_new (FALSE, FALSE, sizeof (BwGrid));
  g_array_set_clear_func (scan->grids, (GDestroyNotify) clear_grid);
  return scan;
}

void
bw_scan_free (BwScan *scan)
{
  g_array_unref (scan->grids);
  g_free (scan->looks);
  g_free (scan);
}

guint8
bw_scan_find_symbol (const BwScan *scan, const char *text)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    if (g_str_equal (scan->symbols[i].text, text))
      return i;
  return BW_NO_SYMBOL;
}

guint8
bw_scan_add_symbol (BwScan *scan, const char *text)
{
  guint8 found = bw_scan_find_symbol (scan, text);

  if (found != BW_NO_SYMBOL || scan->n_symbols == BW_MOST_SYMBOLS
      || strlen (text) >= BW_SYMBOL_SIZE)
    return found;
  g_strlcpy (scan->symbols[scan->n_symbols].text, text, BW_SYMBOL_SIZE);
  scan->symbols[scan->n_symbols].stated = BW_NO_ROLE;
  return scan->n_symbols++;
}

static guint8
find_role (const BwScan *scan, const BwLegend *legend, BwCellRole role)
{
  return legend && *legend->symbols[role] ? bw_scan_find_symbol (scan, legend->symbols[role])
                                          : BW_NO_SYMBOL;
}

void
bw_scan_state (BwScan *scan, const BwLegend *legend)
{
  for (BwCellRole role = BW_N_ROLES; role-- > 0;)
    if (find_role (scan, legend, role))
      scan->symbols[find_role (scan, legend, role)].stated = role;
}

guint
bw_scan_count_matches (const BwScan *scan, const BwLegend *legend)
{
  guint count = 0;

  for (guint role = 0; role < BW_N_ROLES; role++)
    count += find_role (scan, legend, role) != BW_NO_SYMBOL;
  return count;
}

void
bw_scan_add_grid (BwScan *scan, const BwMap *cells, const char *title, guint line, guint last_line)
{
  BwGrid grid = { bw_map_ref (cells), g_strdup (title), line, last_line };

  g_array_append_val (scan->grids, grid);
}

BwMap *
bw_roles_apply (const BwRoles *roles, const BwMap *cells)
{
  BwMap *map = bw_map_new (cells->width, cells->height);

  for (int i = 0; i < bw_map_area (map); i++)
    {
      guint8 role = roles->of[cells->cells[i]];

      map->cells[i] = role < BW_N_STATES ? role : BW_LAND;
    }
  return map;
}

BwLegend
bw_scan_legend (const BwScan *scan, const BwRoles *roles)
{
  guint counts[BW_MOST_SYMBOLS] = { 0 };
  guint most[BW_N_ROLES] = { 0 };
  BwLegend legend = { 0 };

  for (guint i = 0; i < scan->grids->len; i++)
    for (int k = 0; k < bw_map_area (bw_scan_grid (scan, i)->cells); k++)
      counts[bw_scan_grid (scan, i)->cells->cells[k]]++;
  for (guint i = 1; i < scan->n_symbols; i++)
    if (roles->of[i] < BW_N_ROLES && counts[i] > most[roles->of[i]])
      {
        most[roles->of[i]] = counts[i];
        g_strlcpy (legend.symbols[roles->of[i]], scan->symbols[i].text, BW_SYMBOL_SIZE);
      }
  return legend;
}
