/* Each limit ends each search with its own reason. The benchmark measures how closely they hold. */
#include "support/solving.h"

static void
assert_stops (BwSolveOptions options, const char *reason)
{
  g_autoptr (BwMap) map = long_puzzle (20);
  g_autoptr (BwAnswer) answer = solve_checked (map, &options, (Truth){ NOT_KNOWN, NOT_KNOWN });

  g_assert_cmpint (answer->verdict, ==, BW_VERDICT_UNKNOWN);
  g_assert_cmpstr (answer->reason, ==, reason);
}

static void
limit_work (gconstpointer method)
{
  BwSolveOptions options = ((const Method *) method)->options;

  options.work = 300000;
  assert_stops (options, "work-limit");
}

static void
limit_memory (gconstpointer method)
{
  BwSolveOptions options = ((const Method *) method)->options;

  /* So that it is a different allocation that fails each time. */
  for (options.memory = 1; options.memory < 200000; options.memory *= 3)
    assert_stops (options, "memory-limit");
}

static void
limit_time (gconstpointer method)
{
  BwSolveOptions options = ((const Method *) method)->options;

  /* Over before the search begins, on any machine. */
  options.seconds = 1e-9;
  assert_stops (options, "time-limit");
}

static void
cancel (gconstpointer method)
{
  BwSolveOptions options = ((const Method *) method)->options;
  atomic_bool cancelled = TRUE;

  options.cancel = &cancelled;
  assert_stops (options, "cancelled");
}

/* A search that is cut short must not take that for a proof. */
static void
cut_anywhere (gconstpointer method)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int counts[3] = { 0 };

  for (int i = 0; i < 120; i++)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, 9, 9, 5);
      BwSolveOptions options = ((const Method *) method)->options;

      if (!memchr (map->cells, BW_BOX0, bw_map_area (map)))
        continue;
      options.explain = TRUE;
      options.work = (guint64) g_rand_int_range (rand, 1, 200000);
      options.memory = (gsize) g_rand_int_range (rand, 100, 200) << i % 14;

      g_autoptr (BwAnswer) answer = solve_checked (map, &options, (Truth){ NOT_KNOWN, NOT_KNOWN });

      counts[answer->verdict]++;
    }
  g_assert_cmpint (counts[BW_VERDICT_UNKNOWN], >, 0);
  g_assert_cmpint (counts[BW_VERDICT_SOLVABLE], >, 0);
}

static void
repeat (gconstpointer method)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  BwSolveOptions options = ((const Method *) method)->options;

  options.threads = 1;
  options.work = 400000;
  for (int i = 0; i < 16; i++)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, 11, 10, 2 + i);
      g_autoptr (BwAnswer) first = bw_solve (map, &options);
      g_autoptr (BwAnswer) second = bw_solve (map, &options);

      g_assert_cmpstr (first->reason, ==, second->reason);
      g_assert_cmpstr (first->lurd, ==, second->lurd);
      g_assert_cmpint (first->optimal, ==, second->optimal);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_method_tests ("/solver/limits/work", limit_work);
  add_method_tests ("/solver/limits/memory", limit_memory);
  add_method_tests ("/solver/limits/time", limit_time);
  add_method_tests ("/solver/limits/cancel", cancel);
  add_method_tests ("/solver/limits/cut-anywhere", cut_anywhere);
  add_method_tests ("/solver/limits/same-answer-twice", repeat);
  return g_test_run ();
}
