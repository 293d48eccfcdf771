#include "boxes/problem.h"

static void
clear_problem (BwProblem *problem)
{
  g_free (problem->message);
  g_array_unref (problem->cells);
}

GArray *
bw_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (BwProblem));

  g_array_set_clear_func (problems, (GDestroyNotify) clear_problem);
  return problems;
}

void
bw_problems_add (GArray *problems, const char *code, BwSeverity severity, GArray *cells,
                 const char *format, ...)
{
  BwProblem problem = { code, severity, NULL, cells ? cells : bw_points_new () };
  va_list arguments;

  va_start (arguments, format);
  problem.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (problems, problem);
}

const BwProblem *
bw_problems_first_error (const GArray *problems)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_array_index (problems, BwProblem, i).severity == BW_SEVERITY_ERROR)
      return &g_array_index (problems, BwProblem, i);
  return NULL;
}

const BwProblem *
bw_problems_find (const GArray *problems, const char *code)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (g_array_index (problems, BwProblem, i).code, code))
      return &g_array_index (problems, BwProblem, i);
  return NULL;
}
