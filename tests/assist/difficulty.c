#include "assist/difficulty.h"

#include "support/support.h"

static BwRating
rate (const char *rows)
{
  g_autoptr (BwLevel) level = level_from (rows);

  return bw_level_rate (level, &(BwSolveOptions){ 0 });
}

static void
test_figures (void)
{
  /* One box goes right, on after a pause, and down; then another goes left. */
  BwFigures figures = bw_lurd_measure ("RRlrRurDllL");

  g_assert_cmpuint (figures.moves, ==, 11);
  g_assert_cmpuint (figures.pushes, ==, 5);
  g_assert_cmpuint (figures.box_lines, ==, 3);
  g_assert_cmpuint (figures.box_changes, ==, 2);
}

static void
test_length_is_not_all (void)
{
  BwRating corridor = rate ("(x--------------------+");
  BwRating knot = rate ("------|-xx---|(-#++-|------");

  g_assert_true (corridor.optimal && knot.optimal);
  g_assert_cmpuint (corridor.figures.pushes, >, knot.figures.pushes);
  g_assert_cmpfloat (corridor.difficulty, <, knot.difficulty);
}

static void
test_no_guess (void)
{
  g_autoptr (BwLevel) board = bw_merge_kind.new_level ();
  g_autoptr (BwLevel) level = level_from ("(x+");
  atomic_bool cancel = TRUE;

  g_assert_cmpint (rate ("x(+").verdict, ==, BW_VERDICT_UNSOLVABLE);
  g_assert_cmpint (bw_level_rate (board, &(BwSolveOptions){ 0 }).verdict, ==, BW_VERDICT_UNKNOWN);
  g_assert_cmpint (bw_level_rate (level, &(BwSolveOptions){ .cancel = &cancel }).verdict, ==,
                   BW_VERDICT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/difficulty/figures", test_figures);
  g_test_add_func ("/assist/difficulty/length-is-not-all", test_length_is_not_all);
  g_test_add_func ("/assist/difficulty/no-guess", test_no_guess);
  return g_test_run ();
}
