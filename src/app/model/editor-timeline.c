#include "app/model/editor-timeline.h"

enum
{
  MAX_BEATS_A_SECOND = 50
};

void
bw_editor_seek (BwEditor *self, guint position)
{
  g_clear_handle_id (&self->playback, g_source_remove);
  bw_play_seek (self->play, position);
  bw_editor_changed (self, BW_CHANGE_MOVE | BW_CHANGE_BOARD);
}

static gboolean
on_beat (gpointer editor)
{
  BwEditor *self = editor;
  BwPlay *play = self->play;
  guint goal = play->position + MAX (self->speed / MAX_BEATS_A_SECOND, 1);

  bw_play_seek (play, goal);
  /* A stale line stops short of its end. */
  if (play->position < goal || play->position == play->length)
    self->playback = 0;
  bw_editor_changed (self, BW_CHANGE_MOVE | BW_CHANGE_BOARD);
  return self->playback != 0;
}

static void
start_clock (BwEditor *self)
{
  g_clear_handle_id (&self->playback, g_source_remove);
  /* Below the priority of drawing, so that slow beats never starve it. */
  self->playback =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                          1000 / CLAMP (self->speed, 1, MAX_BEATS_A_SECOND), on_beat, self, NULL);
}

void
bw_editor_run (BwEditor *self)
{
  if (self->play->length == 0)
    return;
  if (self->play->position == self->play->length)
    bw_editor_seek (self, 0);
  start_clock (self);
  bw_editor_changed (self, BW_CHANGE_PLAYBACK);
}

void
bw_editor_pause (BwEditor *self)
{
  g_clear_handle_id (&self->playback, g_source_remove);
  bw_editor_changed (self, BW_CHANGE_PLAYBACK);
}

void
bw_editor_set_speed (BwEditor *self, guint speed)
{
  self->speed = speed;
  if (self->playback)
    start_clock (self);
  bw_editor_changed (self, BW_CHANGE_PLAYBACK);
}
