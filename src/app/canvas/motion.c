#include "app/canvas/motion.h"

/* In microseconds. A long walk speeds up, so that it never keeps the designer waiting. */
enum
{
  FIRST_BEAT = 90000,
  FURTHER_BEAT = 35000,
  MAX_DURATION = 900000
};

void
bw_motion_stop (BwMotion *motion)
{
  while (motion->n_tracks > 0)
    g_array_unref (motion->tracks[--motion->n_tracks].points);
}

void
bw_motion_start (BwMotion *motion, const BwPlay *play)
{
  bw_motion_stop (motion);
  *motion = (BwMotion){ .n_tracks = play->n_tracks, !play->klass->has_cursor, play->facing };
  for (guint i = 0; i < play->n_tracks; i++)
    {
      motion->tracks[i] = play->tracks[i];
      g_array_ref (motion->tracks[i].points);
      motion->duration = MIN (
          FIRST_BEAT + FURTHER_BEAT * ((gint64) play->tracks[i].points->len - 2), MAX_DURATION);
    }
}

gboolean
bw_motion_advance (BwMotion *motion, gint64 time)
{
  /* It starts a frame early, so that the first frame already shows movement. */
  if (motion->start == 0)
    motion->start = time - G_USEC_PER_SEC / 60;
  if (time - motion->start >= motion->duration)
    bw_motion_stop (motion);
  else
    motion->progress = (double) (time - motion->start) / (double) motion->duration;
  return motion->n_tracks > 0;
}

void
bw_motion_lift (const BwMotion *motion, const BwMap *map, BwTile *tiles)
{
  for (guint i = 0; i < motion->n_tracks; i++)
    {
      const BwTrack *track = &motion->tracks[i];
      BwTile *tile =
          &tiles[bw_map_index (map, bw_points_get (track->points, track->points->len - 1))];

      *tile = (*tile & ~(BW_TILE_CELL | 0xffU << BW_TILE_JOINS_SHIFT)) | track->under;
    }
}

static BwDirection
direction_at (const GArray *points, guint beat)
{
  BwDirection direction = 0;

  while (direction < BW_N_DIRECTIONS
         && !bw_point_equal (bw_point_step (bw_points_get (points, beat), direction),
                             bw_points_get (points, beat + 1)))
    direction++;
  return direction;
}

/* While moves are undone, the man walks backwards. */
static BwDirection
find_facing (const BwMotion *motion, guint track, guint beat)
{
  const GArray *points = motion->tracks[track].points;

  if (!motion->has_walker || track + 1 < motion->n_tracks)
    return BW_N_DIRECTIONS;
  return direction_at (points, points->len - 2) == motion->facing ? direction_at (points, beat)
                                                                  : motion->facing;
}

void
bw_motion_snapshot (const BwMotion *motion, BwBoardLayer *layer, GtkSnapshot *snapshot,
                    const BwViewport *view, BwPoint origin)
{
  for (guint i = 0; i < motion->n_tracks; i++)
    {
      const GArray *points = motion->tracks[i].points;
      double beats = motion->progress * (points->len - 1);
      guint beat = MIN ((guint) beats, points->len - 2);
      BwPoint from = bw_point_add (origin, bw_points_get (points, beat));
      BwPoint way =
          bw_point_subtract (bw_points_get (points, beat + 1), bw_points_get (points, beat));
      graphene_rect_t place =
          bw_rect_to_graphene (bw_viewport_place (view, (BwRect){ from.x, from.y, 1, 1 }));
      double pixels = (beats - beat) * view->size;

      graphene_rect_offset (&place, (float) (int) (way.x * pixels), (float) (int) (way.y * pixels));
      bw_board_layer_snapshot_tile (
          layer, snapshot,
          bw_tile_face (BW_TILE_SPRITE | motion->tracks[i].piece, find_facing (motion, i, beat)),
          &place);
    }
}
