/* The levels that come with the editor. */
#include "support/support.h"

static const char *
levels_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "..", "levels", name, NULL);
}

static void
assert_sound (const BwLevel *level)
{
  g_autoptr (BwReport) report = level->kind->check (level);

  g_assert_cmpuint (report->problems->len, ==, 0);
}

static void
test_tutorial (void)
{
  g_autoptr (BwLoaded) loaded = load_path (levels_path ("tutorial.boxw"));
  g_autoptr (GBytes) bytes = read_bytes (levels_path ("tutorial.boxw"));

  assert_valid_project (bytes);
  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 12);
  for (guint i = 0; i < bw_collection_size (loaded->collection); i++)
    {
      const BwLevel *level = bw_collection_get (loaded->collection, i);

      assert_sound (level);
      g_assert_cmpuint (level->n_solutions, ==, 1);
      g_assert_true (level->solutions[0].solves);
    }
}

static void
test_starter (void)
{
  g_autoptr (BwLoaded) loaded = load_path (levels_path ("starter.boxw"));
  g_autoptr (BwLevel) level = bw_level_copy (bw_collection_get (loaded->collection, 0));
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, "rrrrdrdd");

  assert_sound (level);
  bw_level_add_solution (level, &solution);
  g_assert_true (bw_level_is_solved (level));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/levels/tutorial", test_tutorial);
  g_test_add_func ("/levels/starter", test_starter);
  return g_test_run ();
}
