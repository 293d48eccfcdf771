/* `boxwright-cli check` reports the problems of each level, and fails if one has an error. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"

static void
print_json (const BwCheckResult *checks, guint number)
{
  JsonObject *object = json_object_new ();
  JsonArray *problems = json_array_new ();

  for (guint i = 0; i < checks->problems->len; i++)
    {
      const BwProblem *problem = &g_array_index (checks->problems, BwProblem, i);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "code", problem->code);
      json_object_set_string_member (entry, "severity",
                                     problem->severity == BW_SEVERITY_ERROR ? "error" : "warning");
      json_object_set_string_member (entry, "message", problem->message);
      json_object_set_array_member (entry, "cells", bw_json_cells (problem->cells));
      json_array_add_object_element (problems, entry);
    }
  json_object_set_int_member (object, "number", number);
  json_object_set_array_member (object, "problems", problems);
  bw_json_print (object);
}

static void
print_text (const BwCheckResult *checks, guint number)
{
  if (checks->problems->len == 0)
    bw_print_line (_ ("Level %u: no problems"), number);
  for (guint i = 0; i < checks->problems->len; i++)
    {
      const BwProblem *problem = &g_array_index (checks->problems, BwProblem, i);
      g_autofree char *cells = bw_describe_cells (problem->cells);

      /* Translators: a level's number, the problem, its code, and a list of cells. */
      bw_print_line (problem->severity == BW_SEVERITY_ERROR ? _ ("Level %u: error: %s (%s)%s")
                                                            : _ ("Level %u: warning: %s (%s)%s"),
                     number, problem->message, problem->code, cells);
    }
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (BwInput) input = bw_input_open (arguments->operands[0], arguments, error);

  if (!input)
    return FALSE;

  gboolean sound = input->loaded->skipped == 0;
  BwProgress *progress = bw_show_progress_bar (_ ("Checking…"));

  if (arguments->json)
    bw_json_begin ();
  for (guint i = 0; i < input->indices->len; i++)
    {
      const BwLevel *level = bw_input_level (input, i);
      g_autoptr (BwCheckResult) checks = level->kind->check (level);

      (arguments->json ? print_json : print_text) (checks, bw_input_number (input, i));
      sound = sound && !bw_problems_first_error (checks->problems);
      bw_progress_update (progress, i + 1, input->indices->len, NULL);
    }
  return sound;
}

const BwSubcommand bw_subcommand_check = {
  "check", N_ ("FILE"), N_ ("Report the problems of each level"),
  1,       1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
  NULL,    run
};
