#include "assist/earlier.h"

#include "support/solving.h"

static const char room[] = "#######|#-----#|#(x-+-#|#-----#|#######";

static void
test_shift (void)
{
  g_autoptr (BwLevel) old = level_from (room);
  static const struct
  {
    const char *rows;
    BwPoint shift;
  } cases[] = {
    { "#######|#--(--#|#-x-+-#|#-----#|#######", { 0, 0 } },
    { "---------|--#######|--#(----#|--#-x-+-#|--#-----#|--#######", { 2, 1 } },
    { "#########|#-------#|#--(x-+-#|#-------#|#-------#|#########", { 2, 0 } },
    { "######|#(x-+#|#----#|######", { 0, -1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwLevel) level = level_from (cases[i].rows);
      BwPoint shift = bw_earlier_find_shift (old->map, level->map);

      g_assert_cmpint (shift.x, ==, cases[i].shift.x);
      g_assert_cmpint (shift.y, ==, cases[i].shift.y);
    }
}

static void
test_best_first (void)
{
  g_autoptr (BwLevel) level = level_from (room);
  const char *const lurds[] = { "DD", "RRRurrdL", "UU", "RR", "RR" };
  BwSolveOptions options = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (lurds); i++)
    {
      g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, lurds[i]);

      bw_level_add_solution (level, &solution);
    }
  bw_earlier_add_recorded (&options, level, (BwPoint){ 0, 0 });
  g_assert_cmpstr (options.earlier[0].lurd, ==, "RR");
  g_assert_cmpstr (options.earlier[1].lurd, ==, "UU");
  g_assert_cmpstr (options.earlier[2].lurd, ==, "RRRurrdL");
}

static void
test_roomier_needs_no_more_pushes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint compared = 0;

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (BwMap) old = pulled_puzzle (rand, 7, 6, 2);
      g_autoptr (BwMap) map = bw_map_copy (old);

      for (int k = 0; k <= i % 4; k++)
        map->cells[g_rand_int_range (rand, 0, bw_map_area (map))] = i % 5 ? BW_WALL : BW_LAND;
      if (!bw_earlier_is_roomier (old, (BwPoint){ 0, 0 }, map))
        continue;

      int before = exhaustive_fewest (old, BW_BY_PUSHES);
      int after = exhaustive_fewest (map, BW_BY_PUSHES);

      g_assert_true (after == NO_SOLUTION || (before != NO_SOLUTION && before <= after));
      compared += after != NO_SOLUTION;
    }
  g_assert_cmpuint (compared, >, 100);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/earlier/shift", test_shift);
  g_test_add_func ("/assist/earlier/best-first", test_best_first);
  g_test_add_func ("/assist/earlier/roomier-needs-no-more-pushes",
                   test_roomier_needs_no_more_pushes);
  return g_test_run ();
}
