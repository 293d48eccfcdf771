#include "import/text/finding.h"

BwFinding *
bw_finding_new (void)
{
  BwFinding *finding = g_new0 (BwFinding, 1);

  finding->scan = bw_scan_new ();
  finding->left_out = g_array_new (FALSE, FALSE, sizeof (BwLines));
  return finding;
}

void
bw_finding_free (BwFinding *finding)
{
  g_clear_pointer (&finding->scan, bw_scan_free);
  g_array_unref (finding->left_out);
  g_clear_error (&finding->excess);
  g_free (finding);
}

BwMap *
bw_finding_start_grid (BwFinding *finding, gint64 width, gint64 height, BwLines lines)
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
bw_finding_leave_out (BwFinding *finding, BwLines lines)
{
  g_array_append_val (finding->left_out, lines);
}
