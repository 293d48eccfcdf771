/* `boxwright-cli merge` plays merges and moves on a merge board. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "core/kind.h"
#include "core/kinds/merge-level.h"

static char *given_cells;
static char *given_max_level;
static char **given_commands;

static const GOptionEntry options[] = {
  { "cells", 0, 0, G_OPTION_ARG_STRING, &given_cells,
    N_ ("Play these cells instead of a file’s board"), "1,1,0,0" },
  { "max-level", 0, 0, G_OPTION_ARG_STRING, &given_max_level,
    N_ ("The top level that goes with --cells"), "N" },
  { "do", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given_commands,
    N_ ("Merge or move from one index to another; can be repeated"), "merge:0:1|move:1:2" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_number (char *text, gint64 limit, gint64 *value, GError **error)
{
  return g_ascii_string_to_signed (g_strstrip (text), 10, -limit - 1, limit, value, NULL)
         || bw_usage_error (error, _ ("“%s” is not a whole number in range"), text);
}

static gboolean
parse_commands (GArray *commands, GError **error)
{
  for (char **text = given_commands; text && *text; text++)
    {
      g_auto (GStrv) parts = g_strsplit (*text, ":", -1);
      BwMergeCommand command = { g_strcmp0 (parts[0], "move") == 0 };

      if (g_strv_length (parts) != 3 || (!command.is_move && !g_str_equal (parts[0], "merge")))
        return bw_usage_error (error, _ ("“%s” is no command; write merge:0:1 or move:1:2"), *text);
      if (!parse_number (parts[1], G_MAXINT64, &command.source, error)
          || !parse_number (parts[2], G_MAXINT64, &command.target, error))
        return FALSE;
      g_array_append_val (commands, command);
    }
  return TRUE;
}

static BwMergeBoard *
board_from_cells (GError **error)
{
  g_auto (GStrv) texts = g_strsplit (given_cells, ",", -1);
  g_autofree int *cells = g_new (int, g_strv_length (texts) + 1);
  gint64 value = 0;
  gsize count = 0;

  for (; texts[count]; count++)
    {
      if (!parse_number (texts[count], G_MAXINT, &value, error))
        return NULL;
      cells[count] = (int) value;
    }
  return parse_number (given_max_level, G_MAXINT, &value, error)
             ? bw_merge_board_new (cells, count, (int) value, error)
             : NULL;
}

static BwMergeBoard *
board_from_file (const BwArguments *arguments, GError **error)
{
  g_autoptr (BwInput) input = bw_input_open_one (arguments, error);

  if (!input)
    return NULL;
  if (bw_input_level (input, 0)->kind == &bw_merge_kind)
    return bw_merge_level_resume (bw_input_level (input, 0));
  bw_fail (error, BW_ERROR_REFUSED, _ ("This is no merge board"));
  bw_input_prefix_error (input, 0, error);
  return NULL;
}

static void
print_json (const BwMergeBoard *board, BwMergeCommand command, BwMergeResult result)
{
  g_autofree int *levels = bw_merge_board_dup_cells (board);
  JsonObject *object = json_object_new ();
  JsonArray *cells = json_array_new ();

  for (gsize i = 0; i < bw_merge_board_size (board); i++)
    json_array_add_int_element (cells, levels[i]);
  json_object_set_string_member (object, "result",
                                 result.reason != BW_MERGE_ACCEPTED ? "refused"
                                 : command.is_move                  ? "moved"
                                                                    : "merged");
  json_object_set_string_member (object, "reason", bw_merge_reason_code (result.reason));
  json_object_set_int_member (object, "level", result.level);
  json_object_set_array_member (object, "cells", cells);
  json_object_set_int_member (object, "score", bw_merge_board_score (board));
  bw_json_print (object);
}

static void
print_text (const BwMergeBoard *board, BwMergeCommand command, BwMergeResult result)
{
  g_autofree int *levels = bw_merge_board_dup_cells (board);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *done = g_strdup_printf (
      command.is_move ? _ ("Moved item %d") : _ ("Merged into item %d"), result.level);
  g_autofree char *score =
      g_strdup_printf (_ ("Score: %lld"), (long long) bw_merge_board_score (board));

  for (gsize i = 0; i < bw_merge_board_size (board); i++)
    g_string_append_printf (cells, i > 0 ? ",%d" : "%d", levels[i]);
  bw_print_line ("%s  %s  %s", cells->str, score,
                 result.reason == BW_MERGE_ACCEPTED ? done
                                                    : bw_merge_reason_describe (result.reason));
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (BwMergeCommand));

  if (arguments->n_operands > 0 ? given_cells || given_max_level : !given_cells || !given_max_level)
    return bw_usage_error (error, _ ("Give either a file, or --cells and --max-level"));
  if (!parse_commands (commands, error))
    return FALSE;

  g_autoptr (BwMergeBoard) board =
      given_cells ? board_from_cells (error) : board_from_file (arguments, error);

  for (guint i = 0; board && i < commands->len; i++)
    {
      BwMergeCommand command = g_array_index (commands, BwMergeCommand, i);
      BwMergeResult result;

      if (!bw_merge_command_apply (command, board, &result, error))
        return FALSE;
      (arguments->json ? print_json : print_text) (board, command, result);
    }
  return board != NULL;
}

const BwSubcommand bw_subcommand_merge = { "merge",
                                           N_ ("[FILE]"),
                                           N_ ("Play a merge board"),
                                           0,
                                           1,
                                           BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                           options,
                                           run };
