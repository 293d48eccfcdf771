#include "core/check-result.h"

void
bw_check_result_free (BwCheckResult *checks)
{
  g_array_unref (checks->problems);
  g_free (checks->tally);
  g_free (checks->verdict);
  g_free (checks->marks);
  g_free (checks);
}
