/* Going through the playtest's line of moves, by hand or by the clock. All need a playtest. */
#pragma once

#include "app/model/editor.h"

enum
{
  BW_DEFAULT_SPEED = 10
};

void bw_editor_seek (BwEditor *self, guint position);
/* From the start if the line is at its end. It pauses there, and at any other action. */
void bw_editor_run (BwEditor *self);
void bw_editor_pause (BwEditor *self);
/* In moves a second. */
void bw_editor_set_speed (BwEditor *self, guint speed);
