#include "core/solution.h"

BwSolution
bw_solution_make (BwSolutionRole role, const char *title, const char *lurd)
{
  BwSolution solution = { .role = role, .lurd = g_ref_string_new (lurd) };

  bw_texts_set (&solution.texts, BW_TEXT_TITLE, title);
  return solution;
}

BwSolution
bw_solution_copy (const BwSolution *solution)
{
  BwSolution copy = *solution;

  copy.texts = bw_texts_copy (&solution->texts);
  copy.lurd = g_ref_string_acquire (solution->lurd);
  return copy;
}

void
bw_solution_clear (BwSolution *solution)
{
  bw_texts_clear (&solution->texts);
  g_clear_pointer (&solution->lurd, g_ref_string_release);
}

gboolean
bw_solution_equal (const BwSolution *a, const BwSolution *b)
{
  return a->role == b->role && a->redo == b->redo
         && (a->lurd == b->lurd || g_str_equal (a->lurd, b->lurd))
         && bw_texts_equal (&a->texts, &b->texts);
}

void
bw_solution_set_lurd (BwSolution *solution, const char *lurd)
{
  GRefString *old = solution->lurd;

  solution->lurd = g_ref_string_new (lurd);
  g_ref_string_release (old);
}
