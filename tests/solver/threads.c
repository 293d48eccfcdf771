/* Searches side by side. A small level is decided before a thread starts, so these are larger, and
 * the linker sends pthread_create() through here to show that threads did run. */
#include <pthread.h>

#include "support/solving.h"

enum
{
  WORK = 3000000
};

typedef int Create (pthread_t *thread, const pthread_attr_t *attributes, void *(*run) (void *),
                    void *data);

Create real_create __asm__("__real_pthread_create");
Create counting_create __asm__("__wrap_pthread_create");

static atomic_int started;
static atomic_bool has_started;

int
counting_create (pthread_t *thread, const pthread_attr_t *attributes, void *(*run) (void *),
                 void *data)
{
  int error = real_create (thread, attributes, run, data);

  started++;
  has_started = TRUE;
  return error;
}

/* Solvable, since a box has been pulled. */
static BwMap *
make_level (GRand *rand, int side, int boxes)
{
  for (;;)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, side, side, boxes);

      if (memchr (map->cells, BW_BOX0, bw_map_area (map)))
        return g_steal_pointer (&map);
    }
}

static void
test_races_are_won (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int won = 0;

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (BwMap) map = make_level (rand, 12, 8 + i % 8);
      BwSolveOptions options = { .work = WORK, .threads = 2 + i % 3 };

      options.searches = i % 2 ? BW_SEARCH_ALL : 0;
      started = 0;

      g_autoptr (BwAnswer) answer = solve_checked (map, &options, (Truth){ NOT_KNOWN, NOT_KNOWN });

      g_assert_cmpint (started, <, options.threads);
      won += started > 0 && answer->verdict == BW_VERDICT_SOLVABLE;
    }
  g_test_message ("%d were solved with threads running", won);
  g_assert_cmpint (won, >, 0);
}

static void
test_optima_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int compared = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (BwMap) map = make_level (rand, 10, 6);
      BwSolveOptions options = { .work = WORK };

      options.aim = i % 2 ? BW_AIM_FEWEST_PUSHES : BW_AIM_FEWEST_MOVES;
      started = 0;

      g_autoptr (BwAnswer) alone = bw_solve (map, &options);

      g_assert_cmpint (started, ==, 0);
      if (!alone->optimal)
        continue;
      options.threads = 2;

      g_autoptr (BwAnswer) answer =
          solve_checked (map, &options, (Truth){ (int) alone->pushes, (int) alone->moves });

      compared += started > 0 && answer->optimal;
    }
  g_assert_cmpint (compared, >, 0);
}

static void
assert_threads_stop (BwSolveOptions options, const char *reason)
{
  g_autoptr (BwMap) map = long_puzzle (3);

  options.aim = BW_AIM_FEWEST_MOVES;
  options.threads = 2;
  has_started = FALSE;

  g_autoptr (BwAnswer) answer = bw_solve (map, &options);

  g_assert_true (has_started);
  g_assert_cmpstr (answer->reason, ==, reason);
}

static void
test_limits_end_all_threads (void)
{
  assert_threads_stop ((BwSolveOptions){ .work = WORK }, "work-limit");
  assert_threads_stop ((BwSolveOptions){ .memory = 2 << 20 }, "memory-limit");
  assert_threads_stop ((BwSolveOptions){ .cancel = &has_started }, "cancelled");
}

static void *
solve_alone (void *map)
{
  return bw_solve (map, &(BwSolveOptions){ .work = WORK, .explain = TRUE });
}

static void
test_callers_share_a_map (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (BwMap) map = make_level (rand, 11, 8);
      pthread_t thread;
      void *result = NULL;

      g_assert_cmpint (pthread_create (&thread, NULL, solve_alone, map), ==, 0);

      g_autoptr (BwAnswer) here = solve_alone (map);

      g_assert_cmpint (pthread_join (thread, &result), ==, 0);

      g_autoptr (BwAnswer) there = result;

      g_assert_cmpint (here->verdict, ==, there->verdict);
      g_assert_cmpstr (here->lurd, ==, there->lurd);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/solver/threads/races-are-won", test_races_are_won);
  g_test_add_func ("/solver/threads/optima-agree", test_optima_agree);
  g_test_add_func ("/solver/threads/limits-end-all-threads", test_limits_end_all_threads);
  g_test_add_func ("/solver/threads/callers-share-a-map", test_callers_share_a_map);
  return g_test_run ();
}
