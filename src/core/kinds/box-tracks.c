#include "core/kinds/box-tracks.h"

/* The result of an action with more moves than this is shown at once, without animation. */
enum
{
  MAX_ANIMATED_MOVES = 2000
};

static guint8
ground_at (const BwField *field, BwPoint at)
{
  return bw_block_ground (field->cells[bw_field_index (field, at)]);
}

static void
add_track (BwPlay *play, const BwField *field, guint8 piece, const GArray *points)
{
  guint8 under = ground_at (field, bw_points_get (points, points->len - 1));

  g_array_append_vals (bw_play_add_track (play, piece, under)->points, points->data, points->len);
}

void
bw_box_tracks_add (BwPlay *play, const BwGame *game)
{
  guint start = play->position;
  gboolean forward = start < game->moves;
  guint count = forward ? game->moves - start : start - game->moves;
  g_autoptr (GArray) man = bw_points_new ();
  g_autoptr (GArray) box = bw_points_new ();
  BwPoint at = play->focus;

  if (count == 0 || count > MAX_ANIMATED_MOVES)
    return;
  bw_points_add (man, at);
  for (guint i = 0; i < count; i++)
    {
      char letter = game->lurd->str[forward ? start + i : start - i - 1];
      BwDirection facing = bw_direction_from_letter (letter);
      BwPoint next = bw_point_step (at, forward ? facing : bw_direction_opposite (facing));

      if (g_ascii_isupper (letter))
        {
          BwDirection side = game->pulling ? bw_direction_opposite (facing) : facing;
          BwPoint from = bw_point_step (at, side);

          if (box->len > 0 && !bw_point_equal (bw_points_get (box, box->len - 1), from))
            return; /* a second box moves, and there is a track for only one */
          while (box->len < man->len)
            bw_points_add (box, from);
          bw_points_add (box, bw_point_step (next, side));
        }
      else if (box->len > 0)
        bw_points_add (box, bw_points_get (box, box->len - 1));
      bw_points_add (man, next);
      at = next;
    }
  if (box->len > 0)
    add_track (play, game->field, BW_BOX0, box);
  add_track (play, game->field, BW_MAN0, man);
}
