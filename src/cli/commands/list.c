/* `boxwright-cli list` prints a line for each level. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"

static JsonArray *
json_solutions (const BwLevel *level, BwSolutionRole role)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < level->n_solutions; i++)
    {
      const BwSolution *solution = &level->solutions[i];

      if (solution->role != role)
        continue;

      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "moves", solution->moves);
      json_object_set_int_member (object, "pushes", solution->pushes);
      json_object_set_boolean_member (object, "valid", solution->solves);
      json_object_set_string_member (object, "title",
                                     bw_texts_get (&solution->texts, BW_TEXT_TITLE));
      json_object_set_string_member (object, "solution", solution->lurd);
      json_array_add_object_element (array, object);
    }
  return array;
}

static void
print_json (const BwLevel *level, guint number)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "number", number);
  json_object_set_string_member (object, "title", bw_level_title (level));
  json_object_set_string_member (object, "author", bw_texts_get (&level->texts, BW_TEXT_AUTHOR));
  json_object_set_string_member (object, "notes", bw_texts_get (&level->texts, BW_TEXT_NOTES));
  json_object_set_string_member (object, "kind", level->kind->name);
  json_object_set_int_member (object, "width", level->map->width);
  json_object_set_int_member (object, "height", level->map->height);
  json_object_set_int_member (object, "boxes", level->kind->count_pieces (level));
  json_object_set_array_member (object, "rows", bw_json_rows (level, level->map));
  json_object_set_boolean_member (object, "solved", bw_level_is_solved (level));
  json_object_set_array_member (object, "solutions", json_solutions (level, BW_ROLE_SOLUTION));
  json_object_set_array_member (object, "positions", json_solutions (level, BW_ROLE_POSITION));
  bw_json_print (object);
}

static void
print_text (const BwLevel *level, guint number)
{
  g_autoptr (BwCheckResult) checks = level->kind->check (level);

  bw_print_line ("%4u  %3d × %-3d  %s  %s  %s", number, level->map->width, level->map->height,
                 checks->tally, bw_level_is_solved (level) ? "✓" : " ", bw_level_title (level));
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (BwInput) input = bw_input_open (arguments->operands[0], arguments, error);

  if (!input)
    return FALSE;

  BwProgress *progress = bw_show_progress_bar (_ ("Listing…"));

  for (guint i = 0; i < input->indices->len; i++)
    {
      (arguments->json ? print_json : print_text) (bw_input_level (input, i),
                                                   bw_input_number (input, i));
      bw_progress_update (progress, i + 1, input->indices->len, NULL);
    }
  return TRUE;
}

const BwSubcommand bw_subcommand_list = { "list", N_ ("FILE"), N_ ("Print a line for each level"),
                                          1,      1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                          NULL,   run };
