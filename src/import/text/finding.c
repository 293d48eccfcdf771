#include "import/text/finding.h"

BwGridSet *
bw_grid_set_new (void)
{
  BwGridSet *finding = g_new0 (BwGridSet, 1);

  finding->scan = bw_scan_new ();
  finding->left_out = g_array_new (FALSE, FALSE, sizeof (BwLines));
  return finding;
}

void
bw_grid_set_free (BwGridSet *finding)
{
  g_clear_pointer (&finding->scan, bw_scan_free);
  g_array_unref (finding->left_out);
  g_clear_error (&finding->excess);
  g_free (finding);
}

BwMap *
bw_grid_set_start_grid (BwGridSet *finding, gint64 width, gint64 height, BwLines lines)
{
  BwReadBudget budget = { finding->scan->grids->len, finding->n_cells };

  if (finding->excess)
    return NULL;
  if (bw_check_level_size (width, height, &finding->excess)
      && bw_budget_spend (&budget, 1, width * height, &finding->excess))
    {
      finding->n_cells = budget.bytes;
      return bw_map_new (width, height);
    }
  finding->excess_line = lines.line;
  return NULL;
}

void
bw_grid_set_leave_out (BwGridSet *finding, BwLines lines)
{
  g_array_append_val (finding->left_out, lines);
}
