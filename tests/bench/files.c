/* The processor time and the memory that `info` takes for large files. */
#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"

typedef struct
{
  double seconds, mebibytes;
} Cost;

static struct rusage
wait_for_success (pid_t child)
{
  struct rusage usage;
  int status = 0;

  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  return usage;
}

/* The best of three runs. */
static Cost
measure (const char *const *command)
{
  Cost best = { INFINITY };

  for (int run = 0; run < 3; run++)
    {
      GPid child = 0;

      g_assert_true (g_spawn_async (NULL, (char **) command, NULL,
                                    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                        | G_SPAWN_STDOUT_TO_DEV_NULL,
                                    NULL, NULL, &child, NULL));

      struct rusage usage = wait_for_success (child);
      double seconds = (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
                       + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;

      best = (Cost){ MIN (best.seconds, seconds), (double) usage.ru_maxrss / 1024 };
    }
  return best;
}

static Cost
measure_info (const char *path, guint count, const BwFormat *format)
{
  /* A child's peak memory starts from its parent's, so this process has to stay small. */
  pid_t writer = fork ();

  if (writer == 0)
    {
      write_levels (path, count, format);
      _exit (0);
    }
  wait_for_success (writer);
  return measure ((const char *[]){ g_getenv ("BW_TEST_CLI"), "info", path, NULL });
}

static void
bench_format (gconstpointer data)
{
  const BwFormat *format = data;
  const char *path = scratch_path ("levels");
  Cost small = measure_info (path, MANY_LEVELS, format);

  g_test_message ("%s, 50,000 levels: %.3f s, %.0f MiB", format->name, small.seconds,
                  small.mebibytes);
  if (format == &bw_format_slc)
    {
      Cost lint = measure ((const char *[]){ "xmllint", "--noout", "--stream", path, NULL });

      g_test_message ("xmllint: %.3f s; info takes %.2f times that", lint.seconds,
                      small.seconds / lint.seconds);
    }

  Cost large = measure_info (path, 10 * MANY_LEVELS, format);

  g_test_message ("%s, 500,000 levels: %.3f s (%.1f times), %.0f MiB (%.1f times)", format->name,
                  large.seconds, large.seconds / small.seconds, large.mebibytes,
                  large.mebibytes / small.mebibytes);
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (const BwFormat *const *format = bw_formats; *format; format++)
    {
      g_autofree char *name = g_strconcat ("/info/", (*format)->name, NULL);

      g_test_add_data_func (name, *format, bench_format);
    }
  return g_test_run ();
}
