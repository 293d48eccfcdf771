/* The solver on published levels, with little work for each. */
#include "support/solving.h"

static void
compare_with_table (const Method *method, const char *set, const char *table, guint64 work)
{
  if (skip_without_corpus ())
    return;

  g_autoptr (GPtrArray) levels = corpus_levels (set);
  g_autoptr (GPtrArray) rows = corpus_table (table);
  BwSolveOptions options = method->options;
  guint decided = 0;

  options.work = work;
  g_assert_cmpuint (levels->len, ==, rows->len);
  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];
      g_autoptr (BwAnswer) answer =
          solve_checked (level->map, &options, truth_from_row (rows->pdata[i]));

      decided += answer->verdict != BW_VERDICT_UNKNOWN;
    }
  g_test_message ("%u of %u decided", decided, levels->len);
  g_assert_cmpuint (decided, >, levels->len / 2);
}

static void
compare_drafts (gconstpointer method)
{
  compare_with_table (method, "bench/drafts.xsb", "bench/drafts.tsv", 200000);
}

static void
compare_microban (gconstpointer method)
{
  compare_with_table (method, "bench/microban1.sok", "bench/microban1.tsv", 500000);
}

static void
solve_published (gconstpointer data)
{
  if (skip_without_corpus ())
    return;

  g_autoptr (GPtrArray) files = corpus_table ("manifest.tsv");
  BwSolveOptions options = ((const Method *) data)->options;
  guint solved = 0;

  options.work = 50000;
  for (guint file = 0; file < files->len; file++)
    {
      const char *name = *(char **) files->pdata[file];

      if (g_str_equal (name, "bench/drafts.xsb"))
        continue;

      g_autoptr (GPtrArray) levels = corpus_levels (name);

      for (guint i = 0; i < levels->len; i++)
        {
          const BwLevel *level = levels->pdata[i];
          g_autoptr (BwAnswer) answer =
              solve_checked (level->map, &options, (Truth){ NOT_KNOWN, NOT_KNOWN });

          solved += answer->verdict == BW_VERDICT_SOLVABLE;
        }
    }
  g_test_message ("%u solved", solved);
  g_assert_cmpuint (solved, >, 100);
}

/* The benchmark looks at every position, for longer. */
static void
test_known_solutions (void)
{
  if (skip_without_corpus ())
    return;

  g_autoptr (GPtrArray) levels = corpus_levels ("bench/solved.sok");
  guint count = 0;

  for (guint i = 0; i < levels->len; i++)
    count += check_along_solution (levels->pdata[i], 60, 500000);
  g_assert_cmpuint (count, >, levels->len);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_method_tests ("/solver/corpus/drafts", compare_drafts);
  add_method_tests ("/solver/corpus/microban", compare_microban);
  g_test_add_func ("/solver/corpus/known-solutions", test_known_solutions);
  /* Single searches are enough: another aim, or several searches together, prune nothing more. */
  for (const Method *method = methods; method->name; method++)
    if (method->options.searches && method->options.aim == BW_AIM_ANY)
      {
        g_autofree char *name = g_strconcat ("/solver/corpus/published/", method->name, NULL);

        g_test_add_data_func (name, method, solve_published);
      }
  return g_test_run ();
}
