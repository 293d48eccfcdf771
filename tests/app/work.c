#include "app/model/work.h"

#include "support/support.h"

typedef struct
{
  BwWork *slot;
  gboolean waits_for_cancel;
  atomic_int runs;
  int done, slow, freed;
} Log;

static void
run (gpointer data, const atomic_bool *cancel)
{
  Log *log = data;

  g_assert_false (g_main_context_is_owner (NULL));
  log->runs++;
  while (log->waits_for_cancel && !atomic_load (cancel))
    g_usleep (1000);
}

static void
on_done (gpointer owner, gpointer data)
{
  g_assert_null (((Log *) owner)->slot);
  ((Log *) data)->done++;
}

static void
on_slow (gpointer owner)
{
  ((Log *) owner)->slow++;
}

static void
on_free (gpointer data)
{
  ((Log *) data)->freed++;
}

static const BwWorkClass klass = { run, on_done, on_slow, on_free };

static void
test_only_the_newest_is_heard (void)
{
  Log first = { .waits_for_cancel = TRUE };
  Log second = { 0 };

  bw_work_start (&first.slot, &klass, &first, &first, 0);
  while (!first.slow)
    g_main_context_iteration (NULL, TRUE);
  bw_work_start (&first.slot, &klass, &first, &second, 1);
  g_assert_true (bw_work_is_slow (first.slot));
  while (!first.freed || !second.freed)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (first.done, ==, 0);
  g_assert_cmpint (second.done, ==, 1);
}

static void
test_cancelled_in_its_delay (void)
{
  Log log = { 0 };

  bw_work_start (&log.slot, &klass, &log, &log, 1);
  g_assert_false (bw_work_is_slow (log.slot));
  bw_work_cancel (&log.slot);
  g_assert_null (log.slot);
  g_assert_cmpint (log.freed, ==, 1);
  g_assert_cmpint (log.runs + log.done, ==, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/app/work/only-the-newest-is-heard", test_only_the_newest_is_heard);
  g_test_add_func ("/app/work/cancelled-in-its-delay", test_cancelled_in_its_delay);
  return g_test_run ();
}
