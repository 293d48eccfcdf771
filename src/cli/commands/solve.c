/* `boxwright-cli solve` finds a verdict for each level, and can store the solutions. */
#include <glib/gi18n.h>
#include <unistd.h>

#include "assist/earlier.h"
#include "assist/optimize/shorten.h"
#include "cli/answer.h"
#include "cli/commands/commands.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "cli/search.h"
#include "core/kind.h"

/* With --output, the time for shortening each solution before it is written. */
static const double most_shortening_seconds = 1;

static BwSearchArguments limits;
static char *optimal;
static gboolean explain, with_testers;
static char *earlier_path;
static char *output;
static char *to;

static const GOptionEntry entries[] = {
  { "time-limit", 0, 0, G_OPTION_ARG_STRING, &limits.seconds,
    N_ ("Give up on a level after this long (10)"), N_ ("SECONDS") },
  BW_MEMORY_OPTION (limits, N_ ("Give up on a level at this much memory (2048)")),
  BW_THREADS_OPTION (limits),
  { "optimal", 0, 0, G_OPTION_ARG_STRING, &optimal,
    N_ ("Accept only a solution that is proven shortest"), "pushes|moves" },
  { "explain", 0, 0, G_OPTION_ARG_NONE, &explain,
    N_ ("Look for the boxes or slots that make a level unsolvable"), NULL },
  { "earlier", 0, 0, G_OPTION_ARG_FILENAME, &earlier_path,
    N_ ("Start each level from the solutions of the same level in this file"), N_ ("FILE") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("Write the levels, with the solutions found, to this file"), N_ ("FILE") },
  { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("Write this format, whatever the extension is"),
    N_ ("FORMAT") },
  BW_TESTERS_OPTION (&with_testers),
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_aim (BwAim *aim, GError **error)
{
  if (!optimal)
    *aim = BW_AIM_ANY;
  else if (g_str_equal (optimal, "pushes"))
    *aim = BW_AIM_FEWEST_PUSHES;
  else if (g_str_equal (optimal, "moves"))
    *aim = BW_AIM_FEWEST_MOVES;
  else
    return bw_usage_error (error, _ ("--optimal takes “pushes” or “moves”"));
  return TRUE;
}

/* Checks the output options before the search, so that a typing mistake does not waste an hour. */
static gboolean
check_output (BwDestination *destination, GError **error)
{
  if (!output)
    return (!to && !with_testers)
           || bw_usage_error (error, _ ("%s needs --output"), to ? "--to" : "--testers");
  if (bw_is_standard_stream (output))
    return bw_usage_error (error,
                           _ ("--output needs a file, since the verdicts go to standard output"));
  if (!bw_destination_set_level_format (destination, to, error))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (output);
  g_autofree char *shown = g_filename_display_name (folder);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no folder “%s”"), shown);
  return FALSE;
}

static BwAnswer *
solve (const BwLevel *level, const BwSolveOptions *options)
{
  if (bw_is_box_level (level))
    return bw_solve (level->map, options);

  BwAnswer answer = { .reason = "not-boxes",
                      .message = g_strdup (_ ("This is no box level")),
                      .cells = bw_points_new () };

  return g_memdup2 (&answer, sizeof answer);
}

/* Returns `options` with the solutions of the level at `index` in `earlier`, if there are any. */
static BwSolveOptions
start_from (const BwInput *earlier, guint index, const BwLevel *level, BwSolveOptions options)
{
  const BwLevel *old = earlier && index < bw_collection_size (earlier->collection)
                           ? bw_collection_get (earlier->collection, index)
                           : NULL;

  if (old && old->kind == level->kind && old->n_solutions > 0)
    bw_earlier_add_recorded (&options, old, bw_earlier_find_shift (old->map, level->map));
  return options;
}

static void
shorten (const BwLevel *level, BwAnswer **answer, BwSolveOptions options)
{
  g_autoptr (BwAnswer) found = *answer;

  options.seconds = most_shortening_seconds;
  *answer = bw_shorten (level->map, found,
                        options.aim == BW_AIM_FEWEST_MOVES ? BW_BY_MOVES : BW_BY_PUSHES, &options);
}

static void
add_solution (GPtrArray *levels, guint index, const char *line)
{
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, line);

  if (bw_level_has_solution (levels->pdata[index], &solution))
    return;

  g_autoptr (BwLevel) old = levels->pdata[index];

  levels->pdata[index] = bw_level_copy (old);
  bw_level_add_solution (levels->pdata[index], &solution);
}

/* Solves and prints each picked level. If `levels` is not NULL, the solutions are added to its
 * levels. `earlier` is the file of --earlier, or NULL. */
static gboolean
solve_each (const BwInput *input, const BwInput *earlier, const BwSolveOptions *options,
            gboolean json, GPtrArray *levels, GError **error)
{
  guint counts[BW_VERDICT_UNSOLVABLE + 1] = { 0 };
  guint total = input->indices->len;

  for (guint i = 0; i < total && !atomic_load (options->cancel); i++)
    {
      guint number = bw_input_number (input, i);

      bw_show_progress (_ ("Solving level %u (%u of %u)…"), number, i + 1, total);

      const BwLevel *level = bw_input_level (input, i);
      BwSolveOptions own = start_from (earlier, number - 1, level, *options);
      g_autoptr (BwAnswer) answer = solve (level, &own);

      if (levels && answer->lurd)
        shorten (level, &answer, *options);
      if (json)
        bw_answer_print_json (answer, number);
      else
        bw_answer_print_text (answer, number, options->aim);
      counts[answer->verdict]++;
      if (levels && answer->lurd)
        add_solution (levels, number - 1, answer->lurd);
      if (!bw_output_flush (error))
        return FALSE;
    }
  if (total > 1 && isatty (STDERR_FILENO))
    bw_print_message (_ ("Solvable: %u · Unsolvable: %u · Unknown: %u"),
                      counts[BW_VERDICT_SOLVABLE], counts[BW_VERDICT_UNSOLVABLE],
                      counts[BW_VERDICT_UNKNOWN]);
  return TRUE;
}

/* Opens the file of --earlier. If that is the input, `*earlier` stays NULL and it is not read
 * again, since it may be a pipe, and its warnings have been printed already. */
static gboolean
open_earlier (const BwArguments *arguments, const BwInput *input, BwInput **earlier, GError **error)
{
  if (!earlier_path || g_str_equal (earlier_path, arguments->operands[0]))
    return TRUE;
  if (!*earlier_path)
    return bw_usage_error (error, _ ("--earlier needs a file"));
  *earlier = bw_input_open (earlier_path,
                            &(BwArguments){ .input_encoding = arguments->input_encoding }, error);
  if (*earlier)
    g_ptr_array_add (input->other_files, g_object_ref ((*earlier)->file));
  return *earlier != NULL;
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  BwSolveOptions options = { .explain = explain };
  BwDestination destination = { output, { .with_testers = with_testers } };

  if (!bw_parse_search (&limits, &options, error) || !parse_aim (&options.aim, error)
      || !check_output (&destination, error))
    return FALSE;

  g_autoptr (BwInput) input = bw_input_open (arguments->operands[0], arguments, error);
  g_autoptr (BwInput) other = NULL;

  if (!input || !open_earlier (arguments, input, &other, error))
    return FALSE;

  const BwInput *earlier = earlier_path && !other ? input : other;
  /* Write all levels, even with --level, so that writing back to the input drops none of them. */
  g_autoptr (GArray) all = bw_indices_new (0, bw_collection_size (input->collection));
  g_autoptr (GPtrArray) levels = output ? bw_collection_dup_levels (input->collection) : NULL;

  if (output && !bw_destination_check (&destination, input, all, error))
    return FALSE;
  if (arguments->json)
    bw_json_begin ();
  options.cancel = bw_catch_interrupts ();
  if (!solve_each (input, earlier, &options, arguments->json, levels, error))
    return FALSE;

  g_autoptr (BwCollection) solved =
      levels ? bw_collection_with_levels (input->collection, levels) : NULL;

  if (solved && !bw_destination_write (&destination, solved, all, error))
    return FALSE;
  bw_pass_on_interrupt ();
  return TRUE;
}

const BwSubcommand bw_subcommand_solve = {
  "solve", N_ ("FILE"), N_ ("Find out whether each level can be solved, and how"),
  1,       1,           BW_TAKES_INPUT | BW_TAKES_LEVELS | BW_TAKES_FORCE,
  entries, run
};
