#include "core/check-result.h"

void
bw_report_free (BwReport *report)
{
  g_array_unref (report->problems);
  g_free (report->tally);
  g_free (report->verdict);
  g_free (report->marks);
  g_free (report);
}
