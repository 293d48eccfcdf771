/* Animates the pieces of the last action. The game has already made that action, so a new one
 * simply replaces the animation. */
#pragma once

#include "app/canvas/board-layer.h"
#include "core/play.h"

typedef struct
{
  BwTrack tracks[BW_MAX_TRACKS];
  guint n_tracks;      /* 0 at rest */
  gboolean has_walker; /* the last track is the man's */
  BwDirection facing;  /* the man's, at the end */
  gint64 start, duration;
  double progress;
} BwMotion;

void bw_motion_start (BwMotion *motion, const BwPlay *play);
void bw_motion_stop (BwMotion *motion);
/* Returns whether it is still under way at `time`. */
gboolean bw_motion_advance (BwMotion *motion, gint64 time);

/* Takes the moving pieces out of the tiles of `map`. */
void bw_motion_lift (const BwMotion *motion, const BwMap *map, BwTile *tiles);
void bw_motion_snapshot (const BwMotion *motion, BwBoardLayer *layer, GtkSnapshot *snapshot,
                         const BwViewport *view, BwPoint origin);
