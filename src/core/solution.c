#include "core/solution.h"

BwSolution
bw_solution_make (BwRole role, const char *title, const char *line)
{
  BwSolution solution = { .role = role, .line = g_ref_string_new (line) };

  bw_texts_set (&solution.texts, BW_TEXT_TITLE, title);
  return solution;
}

BwSolution
bw_solution_copy (const BwSolution *solution)
{
  BwSolution copy = *solution;

  copy.texts = bw_texts_copy (&solution->texts);
  copy.line = g_ref_string_acquire (solution->line);
  return copy;
}

void
bw_solution_clear (BwSolution *solution)
{
  bw_texts_clear (&solution->texts);
  g_clear_pointer (&solution->line, g_ref_string_release);
}

gboolean
bw_solution_equal (const BwSolution *a, const BwSolution *b)
{
  return a->role == b->role && a->redo == b->redo
         && (a->line == b->line || g_str_equal (a->line, b->line))
         && bw_texts_equal (&a->texts, &b->texts);
}

void
bw_solution_set_line (BwSolution *solution, const char *line)
{
  GRefString *old = solution->line;

  solution->line = g_ref_string_new (line);
  g_ref_string_release (old);
}
