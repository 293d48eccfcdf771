/* The scheduler, with searches that last until the test lets them go. */
#include "analysis/scheduler.h"

#include "support/editor.h"

enum
{
  MEMORY = 1 << 20
};

typedef struct
{
  BwSearch search;
  atomic_bool may_end;
  atomic_int runs;
  int taken, done, freed;
  int place; /* among the searches that were done */
} Search;

static atomic_uint threads_in_use, memory_in_use;
static int searches_done;

static void
run (gpointer input, const BwSolveOptions *allotted, BwSearchTask *work)
{
  Search *search = input;

  g_assert_false (g_main_context_is_owner (NULL));
  g_assert_true (allotted->threads > 0 && allotted->memory > 0);
  g_assert_cmpuint (atomic_fetch_add (&threads_in_use, allotted->threads) + allotted->threads, <=,
                    g_get_num_processors () + 1);
  g_assert_cmpuint (atomic_fetch_add (&memory_in_use, allotted->memory) + allotted->memory, <=,
                    MEMORY);
  search->runs++;
  g_main_context_wakeup (NULL);
  while (!search->may_end && !atomic_load (allotted->cancel))
    g_thread_yield ();
  bw_search_task_post (work, g_strdup ("result"));
  threads_in_use -= allotted->threads;
  memory_in_use -= allotted->memory;
}

static void
take (gpointer owner, gpointer input, gpointer result)
{
  ((Search *) input)->taken++;
  g_free (result);
}

static void
done (gpointer owner, gpointer input)
{
  Search *search = input;

  g_assert_null (((BwSearch *) owner)->task);
  search->done++;
  search->place = ++searches_done;
}

static void
on_freed (gpointer input)
{
  ((Search *) input)->freed++;
}

static void
ignore (gpointer listener)
{
}

static void
start_in (BwSearch *slot, Search *search, BwPriority priority, gboolean waits)
{
  static const BwSearchClass klass = { run, take, done, on_freed, g_free };

  *slot = (BwSearch){ slot, ignore, NULL, slot->task };
  bw_search_start (slot, &klass, search, priority, (BwLimits){ 600, MEMORY }, waits);
}

static void
start (Search *search, BwPriority priority)
{
  start_in (&search->search, search, priority, FALSE);
}

static void
finish (Search *search)
{
  search->may_end = TRUE;
  wait_until (search->freed);
  g_assert_true (search->done == 1 && search->taken == 1);
}

static void
test_only_the_newest_is_heard (void)
{
  Search first = { 0 };
  Search second = { 0 };

  start (&first, BW_PRIORITY_VERDICT);
  wait_until (bw_search_is_slow (&first.search));
  start_in (&first.search, &second, BW_PRIORITY_VERDICT, TRUE);
  g_assert_true (bw_search_is_slow (&first.search));
  finish (&second);
  g_assert_true (first.freed == 1 && first.done == 0 && first.taken == 0);
}

static void
test_cancelled_before_it_runs (void)
{
  Search resting = { 0 };
  Search running = { 0 };
  Search waiting = { 0 };

  start_in (&resting.search, &resting, BW_PRIORITY_ASKED, TRUE);
  g_assert_false (bw_search_is_slow (&resting.search));
  start (&running, BW_PRIORITY_ASKED);
  start (&waiting, BW_PRIORITY_BATCH);
  bw_search_cancel (&resting.search);
  bw_search_cancel (&waiting.search);
  g_assert_true (!resting.search.task && resting.freed == 1 && waiting.freed == 1);
  finish (&running);
  g_assert_cmpint (resting.runs + resting.done + waiting.runs + waiting.done, ==, 0);
}

static void
test_lanes_run_side_by_side (void)
{
  for (int verdict_first = 0; verdict_first <= 1; verdict_first++)
    {
      Search first = { 0 };
      Search second = { 0 };

      start (&first, verdict_first ? BW_PRIORITY_VERDICT : BW_PRIORITY_BATCH);
      start (&second, verdict_first ? BW_PRIORITY_BATCH : BW_PRIORITY_VERDICT);
      wait_until (first.runs && second.runs);
      finish (&second);
      finish (&first);
      g_assert_cmpint (first.runs + second.runs, ==, 2);
    }
}

static void
test_interrupted_search_runs_again (void)
{
  static const BwPriority pairs[][2] = { { BW_PRIORITY_REFINE, BW_PRIORITY_VERDICT },
                                         { BW_PRIORITY_BATCH, BW_PRIORITY_ASKED },
                                         { BW_PRIORITY_ASKED, BW_PRIORITY_ASKED } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      Search older = { 0 };
      Search newer = { 0 };

      start (&older, pairs[i][0]);
      start (&newer, pairs[i][1]);
      finish (&newer);
      g_assert_true (older.search.task && older.taken == 0);
      finish (&older);
      g_assert_cmpint (older.runs, ==, 2);
    }
}

static void
test_lower_priority_waits (void)
{
  Search asked = { 0 };
  Search older = { .may_end = TRUE };
  Search newer = { .may_end = TRUE };

  start (&asked, BW_PRIORITY_ASKED);
  start (&older, BW_PRIORITY_BATCH);
  start (&newer, BW_PRIORITY_BATCH);
  finish (&asked);
  finish (&older);
  g_assert_cmpint (asked.runs, ==, 1);
  g_assert_true (asked.place < newer.place && newer.place < older.place);
}

/* Each run checks the budget. */
static void
test_random_starts_keep_the_budget (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Search searches[200] = { 0 };

  for (int i = 0; i < (int) G_N_ELEMENTS (searches); i++)
    {
      start (&searches[i], g_rand_int_range (rand, 0, BW_PRIORITY_BATCH + 1));
      if (g_rand_boolean (rand))
        bw_search_cancel (&searches[g_rand_int_range (rand, 0, i + 1)].search);
      searches[g_rand_int_range (rand, 0, i + 1)].may_end = TRUE;
      g_main_context_iteration (NULL, FALSE);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    searches[i].may_end = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      gboolean is_wanted = searches[i].search.task || searches[i].done;

      wait_until (searches[i].freed);
      g_assert_cmpint (searches[i].done, ==, is_wanted);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/analysis/scheduler/only-the-newest-is-heard", test_only_the_newest_is_heard);
  g_test_add_func ("/analysis/scheduler/cancelled-before-it-runs", test_cancelled_before_it_runs);
  g_test_add_func ("/analysis/scheduler/lanes-run-side-by-side", test_lanes_run_side_by_side);
  g_test_add_func ("/analysis/scheduler/interrupted-search-runs-again",
                   test_interrupted_search_runs_again);
  g_test_add_func ("/analysis/scheduler/lower-priority-waits", test_lower_priority_waits);
  g_test_add_func ("/analysis/scheduler/random-starts-keep-the-budget",
                   test_random_starts_keep_the_budget);
  return g_test_run ();
}
