/* The solver on the corpus's sets, beside its peers, and how closely its limits
 * hold. `-l` lists the rows and `-p /quick`, for one, picks some. With `--verbose`, each level. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"
#include "host/host.h"
#include "support/solving.h"

#define MIB ((gsize) 1 << 20)

typedef struct
{
  const char *path, *set, *file;
  const char *table; /* of the truth; without one, every level is solvable */
  BwSolveOptions options;
  const char *peers;   /* for the whole file; without it, peers.tsv may have each level */
  const char *earlier; /* a file with each level before its edit, and its solution */
  gboolean is_draft;   /* so a level may be unsolvable, and no truth is known */
} Row;

typedef struct
{
  const char *path, *file;
  guint number;
} HardLevel;

static void
print_peers (const char *set)
{
  g_autoptr (GPtrArray) rows = corpus_table ("bench/peers.tsv");
  const char *const names[] = { "Festival", "YASS" };

  for (gsize peer = 0; peer < G_N_ELEMENTS (names); peer++)
    {
      guint solved = 0;
      guint quick = 0;

      for (guint i = 0; i < rows->len; i++)
        {
          char **row = rows->pdata[i];

          if (!g_str_equal (row[0], set) || g_str_equal (row[2 + peer], "-"))
            continue;
          solved += g_ascii_strtod (row[2 + peer], NULL) <= 10;
          quick += g_ascii_strtod (row[2 + peer], NULL) <= 1;
        }
      if (solved > 0)
        g_test_message ("  %s: %u within 10 s, %u within 1 s", names[peer], solved, quick);
    }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static BwEarlier
earlier_from (const BwLevel *level)
{
  return (BwEarlier){ level->map, bw_level_best_solution (level, BW_BY_PUSHES)->lurd };
}

static void
bench_row (gconstpointer data)
{
  const Row *row = data;

  if (skip_without_corpus ())
    return;

  g_autoptr (GPtrArray) levels = corpus_levels (row->file);
  g_autoptr (GPtrArray) truths = row->table ? corpus_table (row->table) : NULL;
  g_autoptr (GPtrArray) earlier = row->earlier ? corpus_levels (row->earlier) : NULL;
  g_autofree double *times = g_new (double, levels->len);
  g_autoptr (GString) missed = g_string_new (NULL);
  guint decided = 0;
  guint quick = 0;
  guint instant = 0;
  double total = 0;

  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];
      Truth truth = truths ? truth_from_row (truths->pdata[i]) : (Truth){ NOT_KNOWN, NOT_KNOWN };
      BwSolveOptions options = row->options;

      if (earlier)
        options.earlier[0] = earlier_from (earlier->pdata[i]);

      g_autoptr (BwAnswer) answer = row->is_draft ? bw_solve (level->map, &options)
                                                  : solve_checked (level->map, &options, truth);
      gboolean is_decided = answer->verdict != BW_VERDICT_UNKNOWN;

      times[i] = answer->seconds;
      total += answer->seconds;
      decided += is_decided;
      quick += is_decided && answer->seconds <= 1;
      instant += is_decided && answer->seconds <= 0.1;
      if (!is_decided)
        g_string_append_printf (missed, " %u", i + 1);
      if (g_test_verbose ())
        g_test_message ("%u: %s, %.4f s, %u pushes", i + 1,
                        answer->reason ? answer->reason : "solved", answer->seconds,
                        answer->pushes);
    }
  qsort (times, levels->len, sizeof *times, compare_times);
  g_test_message ("%s: %u of %u decided, %u within 1 s, %u within 0.1 s; %.3f s in all", row->set,
                  decided, levels->len, quick, instant, total);
  g_test_message ("  median %.2f ms, 99%% within %.2f ms, slowest %.2f ms",
                  1e3 * times[levels->len / 2], 1e3 * times[(levels->len * 99 + 99) / 100 - 1],
                  1e3 * times[levels->len - 1]);
  if (missed->len > 0)
    g_test_message ("  undecided:%s", missed->str);
  if (row->peers)
    g_test_message ("  peers: %s", row->peers);
  else
    print_peers (row->set);
}

/* It has no figure but the count: a wrong verdict or bound fails it. */
static void
check_every_position (void)
{
  if (skip_without_corpus ())
    return;

  g_autoptr (GPtrArray) levels = corpus_levels ("bench/solved.sok");
  guint count = 0;

  for (guint i = 0; i < levels->len; i++)
    count += check_along_solution (levels->pdata[i], 1, 200000);
  g_test_message ("%u positions along solved.sok have a true verdict and bound", count);
}

static double
peak_mebibytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static void
measure_limits (const HardLevel *hard, const BwSolveOptions *options)
{
  g_autoptr (GPtrArray) levels = corpus_levels (hard->file);
  const BwLevel *level = levels->pdata[hard->number - 1];
  double before = peak_mebibytes ();
  double start = seconds_on (CLOCK_MONOTONIC);
  g_autoptr (BwAnswer) answer = bw_solve (level->map, options);
  double seconds = seconds_on (CLOCK_MONOTONIC) - start;
  double grown = peak_mebibytes () - before;
  double allowed = (double) options->memory / MIB;
  gboolean holds =
      seconds <= options->seconds + MAX (options->seconds / 10, 0.05) && grown <= 1.1 * allowed;

  g_test_message ("%-6s %6.3f of %4.1f s, %5.1f of %4.0f MiB (process %5.1f): %s%s",
                  (const char *[]){ "any", "pushes", "moves" }[options->aim], seconds,
                  options->seconds, grown, allowed, peak_mebibytes (),
                  answer->reason ? answer->reason : "solved",
                  holds ? "" : ", MORE THAN A TENTH OVER");
}

static void
bench_limits (gconstpointer hard)
{
  static const struct
  {
    double seconds;
    guint mebibytes;
    BwAim aim;
  } limits[] = {
    { 0.1, 2048 }, { 1, 2048 }, { 1, 2048, BW_AIM_FEWEST_PUSHES },
    { 10, 16 },    { 10, 64 },  { 10, 64, BW_AIM_FEWEST_MOVES },
  };

  if (skip_without_corpus ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      /* A process has only one peak. */
      pid_t child = fork ();
      int status = 0;

      if (child == 0)
        {
          measure_limits (hard, &(BwSolveOptions){ .seconds = limits[i].seconds,
                                                   .memory = limits[i].mebibytes * MIB,
                                                   .threads = 2,
                                                   .aim = limits[i].aim });
          _exit (0);
        }
      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_cmpint (status, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  static const HardLevel hard[] = {
    { "/limits/xsokoban-29", "bench/xsokoban.sok", 29 },
    { "/limits/11048-boxes", "xsb/Aeternus.xsb", 1 },
  };
  static const Row rows[] = {
    { "/quick/drafts",
      "drafts",
      "bench/drafts.xsb",
      "bench/drafts.tsv",
      { .seconds = 10 },
      "YASS 3.2 s" },
    { "/quick/microban1",
      "microban1",
      "bench/microban1.sok",
      "bench/microban1.tsv",
      { .seconds = 10 },
      "YASS 0.85 s, Festival 18.8 s" },
    { "/quick/boxoban-hard",
      "boxoban-hard",
      "bench/boxoban-hard.txt",
      NULL,
      { .seconds = 10 },
      "YASS 2.0 s" },
    { "/fewest/microban1",
      "microban1, fewest pushes",
      "bench/microban1.sok",
      "bench/microban1.tsv",
      { .seconds = 10, .memory = 2048 * MIB, .aim = BW_AIM_FEWEST_PUSHES } },
    { "/fewest/published",
      "published, fewest pushes",
      "bench/published.xsb",
      NULL,
      { .seconds = 1, .memory = 2048 * MIB, .aim = BW_AIM_FEWEST_PUSHES } },
    { "/real/edits",
      "edits, given solved",
      "bench/edits.sok",
      NULL,
      { .seconds = 1, .memory = 2048 * MIB },
      .earlier = "bench/solved.sok",
      .is_draft = TRUE },
    { "/real/published-drafts",
      "published-drafts",
      "bench/published-drafts.xsb",
      NULL,
      { .seconds = 1, .memory = 2048 * MIB },
      .is_draft = TRUE },
    { "/real/published",
      "published",
      "bench/published.xsb",
      NULL,
      { .seconds = 10, .memory = 2048 * MIB } },
    { "/large/xsokoban",
      "xsokoban",
      "bench/xsokoban.sok",
      NULL,
      { .seconds = 10, .memory = 2048 * MIB, .threads = 2 } },
    { "/large/sasquatch1",
      "sasquatch1",
      "bench/sasquatch1.sok",
      NULL,
      { .seconds = 10, .memory = 2048 * MIB, .threads = 2 } },
  };

  bw_host_init_memory ();
  init_tests (&argc, &argv);
  /* These come first, while the process that they fork from is small. */
  for (gsize i = 0; i < G_N_ELEMENTS (hard); i++)
    g_test_add_data_func (hard[i].path, &hard[i], bench_limits);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    g_test_add_data_func (rows[i].path, &rows[i], bench_row);
  g_test_add_func ("/sound/solved", check_every_position);
  return g_test_run ();
}
