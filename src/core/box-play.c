#include "core/box-play.h"

#include <glib/gi18n-lib.h>

#include "boxes/walk.h"
#include "core/error.h"

/* A longer jump along the line is shown at once. */
enum
{
  MAX_ANIMATED_MOVES = 2000
};

typedef struct
{
  BwPlay parent;
  BwGame *game;
} BoxPlay;

BwGame *
bw_box_game_new (const BwLevel *level, GError **error)
{
  if (level->kind != &bw_box_kind)
    {
      g_set_error_literal (error, BW_ERROR, BW_ERROR_REFUSED, _("This is no box level"));
      return NULL;
    }

  BwGame *game = bw_game_new (level->map);

  if (!game)
    g_set_error_literal (error, BW_ERROR, BW_ERROR_REFUSED,
                         _("A level needs exactly one man to be played"));
  return game;
}

gboolean
bw_box_game_is_solution (const BwGame *game)
{
  return bw_game_is_solved (game) && game->field->boxes == game->field->slots;
}

char *
bw_box_describe_counts (guint moves, guint pushes)
{
  return g_strdup_printf (_("Moves: %u · Pushes: %u"), moves, pushes);
}

static void
finalize (BwPlay *play)
{
  bw_game_free (((BoxPlay *) play)->game);
}

static guint8
ground_at (const BwField *field, BwPoint at)
{
  return bw_block_ground (field->cells[bw_field_index (field, at)]);
}

static void
add_track (BoxPlay *self, guint8 piece, const GArray *points)
{
  guint8 under = ground_at (self->game->field, bw_points_get (points, points->len - 1));

  g_array_append_vals (bw_play_add_track (&self->parent, piece, under)->points, points->data,
                       points->len);
}

/* Makes the tracks of the man, and of a box, from position `start` to the current one. */
static void
trace_from (BoxPlay *self, guint start)
{
  const BwGame *game = self->game;
  gboolean forward = start < game->moves;
  guint count = forward ? game->moves - start : start - game->moves;
  g_autoptr (GArray) man = bw_points_new ();
  g_autoptr (GArray) box = bw_points_new ();
  BwPoint at = self->parent.focus;

  if (count == 0 || count > MAX_ANIMATED_MOVES)
    return;
  bw_points_add (man, at);
  for (guint i = 0; i < count; i++)
    {
      char letter = game->line->str[forward ? start + i : start - i - 1];
      BwDirection facing = bw_direction_from_letter (letter);
      BwPoint next = bw_point_step (at, forward ? facing : bw_direction_opposite (facing));

      if (g_ascii_isupper (letter))
        {
          BwPoint from = bw_point_step (at, facing);

          if (box->len > 0 && !bw_point_equal (bw_points_get (box, box->len - 1), from))
            return; /* a second box moves */
          while (box->len < man->len)
            bw_points_add (box, from);
          bw_points_add (box, bw_point_step (next, facing));
        }
      else if (box->len > 0)
        bw_points_add (box, bw_points_get (box, box->len - 1));
      bw_points_add (man, next);
      at = next;
    }
  if (box->len > 0)
    add_track (self, BW_BOX0, box);
  add_track (self, BW_MAN0, man);
}

static void
arrow (BwPlay *play, BwDirection direction)
{
  BoxPlay *self = (BoxPlay *) play;
  BwMoveResult result = bw_game_move (self->game, direction);

  if (bw_move_is_refused (result))
    bw_play_refuse (play, bw_move_result_describe (result));
  else
    bw_play_tell (play, bw_move_result_describe (result));
  trace_from (self, play->position);
}

static void
pick (BwPlay *play, BwPoint at)
{
  BoxPlay *self = (BoxPlay *) play;
  BwField *field = self->game->field;
  g_autoptr (GString) walk = g_string_new (NULL);

  if (!bw_field_contains (field, at)
      || !bw_field_find_walk (field, bw_field_index (field, at), walk))
    {
      bw_play_refuse (play, _("The man cannot walk there"));
      return;
    }
  bw_game_play (self->game, walk->str);
  bw_play_tell (play, bw_move_result_describe (BW_MOVE_STEP));
  trace_from (self, play->position);
}

static void
seek (BwPlay *play, guint position)
{
  BoxPlay *self = (BoxPlay *) play;

  bw_game_seek (self->game, position);
  trace_from (self, play->position);
}

static void
load (BwPlay *play, const char *line)
{
  BwGame *game = ((BoxPlay *) play)->game;

  bw_game_seek (game, 0);
  g_string_truncate (game->line, 0);
  bw_game_play (game, line);
  bw_game_seek (game, 0);
}

static void
refresh (BwPlay *play)
{
  const BwGame *game = ((BoxPlay *) play)->game;

  bw_play_show (play, bw_field_to_map (game->field),
                bw_box_describe_counts (game->moves, game->pushes));
  play->position = game->moves;
  play->length = (guint) game->line->len;
  play->focus = bw_field_point (game->field, game->field->man);
  play->won = bw_game_is_solved (game);
  play->ending = play->won ? _("Solved!") : NULL;
}

static char *
dup_line (const BwPlay *play)
{
  return g_strndup (((const BoxPlay *) play)->game->line->str, play->position);
}

BwPlay *
bw_box_play_new (const BwLevel *level, GError **error)
{
  static const BwPlayClass klass = {
    .finalize = finalize,
    .arrow = arrow,
    .pick = pick,
    .seek = seek,
    .load = load,
    .refresh = refresh,
    .dup_line = dup_line,
  };
  BwGame *game = bw_box_game_new (level, error);

  if (!game)
    return NULL;

  BoxPlay *self = g_new0 (BoxPlay, 1);

  self->game = game;
  bw_play_init (&self->parent, &klass, level);
  return &self->parent;
}
