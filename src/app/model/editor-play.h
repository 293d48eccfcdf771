/* The playtest of the current level. */
#pragma once

#include "app/model/editor.h"

/* Stays in design mode, with a notice, if the level cannot be played. */
void bw_editor_set_playing (BwEditor *self, gboolean playing);
/* Starts the playtest anew, from the solved position or from the design. */
void bw_editor_set_reverse (BwEditor *self, gboolean reverse);
gboolean bw_editor_is_reverse (const BwEditor *self);
/* For the editor itself: starts over when the design is no longer the one being played. */
BwChange bw_editor_follow_level (BwEditor *self);

void bw_editor_play_arrow (BwEditor *self, BwDirection direction);
void bw_editor_play_pick (BwEditor *self, BwPoint at);
/* What the pointer, Escape and Space do in the playtest; editor-paint.h hands them on. */
void bw_editor_play_press (BwEditor *self, BwPoint at, BwBrushMode mode);
void bw_editor_play_drag (BwEditor *self);
void bw_editor_play_release (BwEditor *self);
gboolean bw_editor_play_cancel (BwEditor *self);
void bw_editor_play_act (BwEditor *self, BwBrushMode mode);
/* Starts the playtest at `position` in `line`, with the rest ready to redo. */
void bw_editor_play_line (BwEditor *self, const char *line, guint position);
void bw_editor_play_do (BwEditor *self, void (*action) (BwPlay *play));

/* Stores the game in progress with its level, for a kind that keeps one. */
void bw_editor_keep_game (BwEditor *self);
