/* `boxwright-cli play` replays moves on one level. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "core/kinds/box-play.h"

static char *given_moves;

static const GOptionEntry options[] = {
  { "moves", 0, 0, G_OPTION_ARG_STRING, &given_moves,
    N_ ("The moves, as l, u, r and d; “-” reads standard input"), "LURD" },
  G_OPTION_ENTRY_NULL,
};

static void
print_game (const BwLevel *level, const BwGame *game, gboolean as_json)
{
  g_autoptr (BwMap) map = bw_field_to_map (game->field);

  if (as_json)
    {
      JsonObject *object = json_object_new ();

      json_object_set_boolean_member (object, "solved", bw_game_is_solved (game));
      json_object_set_int_member (object, "moves", game->moves);
      json_object_set_int_member (object, "pushes", game->pushes);
      json_object_set_array_member (object, "rows", bw_json_rows (level, map));
      bw_json_print (object);
      return;
    }

  g_autofree char *counts = bw_box_describe_counts (game->moves, game->pushes, FALSE);

  bw_print_rows (level, map);
  bw_print_line ("%s\n%s", counts, bw_game_is_solved (game) ? _ ("Solved") : _ ("Not solved"));
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autofree char *moves = bw_read_moves (given_moves, arguments, error);
  g_autoptr (BwInput) input = moves ? bw_input_open_one (arguments, error) : NULL;

  if (!input)
    return FALSE;

  const BwLevel *level = bw_input_level (input, 0);
  g_autoptr (BwGame) game = bw_box_game_new (level, error);

  if (!game)
    return bw_input_prefix_error (input, 0, error);

  gsize played = bw_game_play (game, moves);

  print_game (level, game, arguments->json);
  if (moves[played] == '\0')
    return TRUE;
  bw_fail (error, BW_ERROR_REFUSED, _ ("Move %zu (%c) is illegal: %s"), played + 1, moves[played],
           bw_move_result_describe (bw_game_move (game, bw_direction_from_letter (moves[played]))));
  return bw_input_prefix_error (input, 0, error);
}

const BwSubcommand bw_subcommand_play = { "play",  N_ ("FILE"), N_ ("Replay moves on a level"),
                                          1,       1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                          options, run };
