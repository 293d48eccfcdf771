#include "boxes/game.h"

#include <glib/gi18n-lib.h>

BwGame *
bw_game_new (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);

  if (field->men != 1)
    return NULL;

  BwGame *game = g_new0 (BwGame, 1);

  game->field = g_steal_pointer (&field);
  game->lurd = g_string_new (NULL);
  return game;
}

void
bw_game_free (BwGame *game)
{
  bw_field_free (game->field);
  g_string_free (game->lurd, TRUE);
  g_free (game);
}

static void
shift_man (BwField *field, int to)
{
  field->cells[field->man] = bw_block_man_out (field->cells[field->man]);
  field->cells[to] = bw_block_man_in (field->cells[to]);
  field->man = to;
}

static void
shift_box (BwField *field, int from, int to)
{
  field->cells[from] = bw_block_box_out (field->cells[from]);
  field->cells[to] = bw_block_box_in (field->cells[to]);
  field->loose_boxes += (field->cells[to] == BW_BOX0) - (field->cells[from] == BW_LAND);
}

static BwMoveResult
judge (const BwField *field, int step)
{
  const BwBlock *next = field->cells + field->man + step;

  if (bw_block_is_blank (*next))
    return BW_MOVE_STEP;
  if (!bw_block_is_box (*next))
    return BW_MOVE_REFUSED_WALL;
  if (bw_block_is_blank (next[step]))
    return BW_MOVE_PUSH;
  return bw_block_is_box (next[step]) ? BW_MOVE_REFUSED_BOX_AT_BOX : BW_MOVE_REFUSED_BOX_AT_WALL;
}

static void
advance (BwGame *game)
{
  BwField *field = game->field;
  char letter = game->lurd->str[game->moves++];
  int step = field->step[bw_direction_from_letter (letter)];
  gboolean with_box = g_ascii_isupper (letter);

  if (with_box && !game->pulling)
    shift_box (field, field->man + step, field->man + 2 * step);
  shift_man (field, field->man + step);
  if (with_box && game->pulling)
    shift_box (field, field->man - 2 * step, field->man - step);
  game->pushes += with_box;
}

static void
retreat (BwGame *game)
{
  BwField *field = game->field;
  char letter = game->lurd->str[--game->moves];
  int step = field->step[bw_direction_from_letter (letter)];
  gboolean with_box = g_ascii_isupper (letter);

  if (with_box && game->pulling)
    shift_box (field, field->man - step, field->man - 2 * step);
  shift_man (field, field->man - step);
  if (with_box && !game->pulling)
    shift_box (field, field->man + 2 * step, field->man + step);
  game->pushes -= with_box;
}

static void
play_letter (BwGame *game, char letter)
{
  if (game->lurd->str[game->moves] != letter)
    {
      if (game->moves < game->lurd->len)
        g_string_truncate (game->lurd, game->moves);
      g_string_append_c (game->lurd, letter);
    }
  advance (game);
}

BwMoveResult
bw_game_move (BwGame *game, BwDirection direction)
{
  BwMoveResult result = judge (game->field, game->field->step[direction]);

  if (!bw_move_is_refused (result))
    play_letter (game, bw_direction_letter (direction, result == BW_MOVE_PUSH));
  return result;
}

BwMoveResult
bw_game_pull (BwGame *game, BwDirection direction, gboolean grip)
{
  const BwBlock *man = game->field->cells + game->field->man;
  int step = game->field->step[direction];
  gboolean pulls = grip && bw_block_is_box (man[-step]);

  if (!bw_block_is_blank (man[step]))
    return bw_block_is_box (man[step]) ? BW_MOVE_REFUSED_BOX : BW_MOVE_REFUSED_WALL;
  play_letter (game, bw_direction_letter (direction, pulls));
  return pulls ? BW_MOVE_PULL : BW_MOVE_STEP;
}

gsize
bw_game_play (BwGame *game, const char *letters)
{
  for (gsize played = 0;; played++)
    {
      BwDirection direction = bw_direction_from_letter (letters[played]);

      if (direction == BW_N_DIRECTIONS
          || bw_move_is_refused (
              game->pulling ? bw_game_pull (game, direction, g_ascii_isupper (letters[played]))
                            : bw_game_move (game, direction)))
        return played;
    }
}

void
bw_game_seek (BwGame *game, guint moves)
{
  while (game->moves > moves)
    retreat (game);
  while (game->moves < MIN (moves, game->lurd->len))
    advance (game);
}

gboolean
bw_game_is_solved (const BwGame *game)
{
  return game->field->loose_boxes == 0 && game->pushes > 0 && !game->pulling;
}

const char *
bw_move_result_describe (BwMoveResult result)
{
  static const char *const descriptions[] = {
    [BW_MOVE_STEP] = N_ ("Stepped"),
    [BW_MOVE_PUSH] = N_ ("Pushed a box"),
    [BW_MOVE_REFUSED_WALL] = N_ ("A wall is in the way"),
    [BW_MOVE_REFUSED_BOX_AT_WALL] = N_ ("The box stands against a wall"),
    [BW_MOVE_REFUSED_BOX_AT_BOX] = N_ ("The box stands against another box"),
    [BW_MOVE_PULL] = N_ ("Pulled a box"),
    [BW_MOVE_REFUSED_BOX] = N_ ("A box is in the way"),
  };

  return _ (descriptions[result]);
}
