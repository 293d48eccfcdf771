/* What a level keeps of its playtests: solutions, saved positions, and a new start. */
#pragma once

#include "app/model/editor.h"

/* A solution opens at its first move, a saved position at the position. */
void bw_editor_play_solution (BwEditor *self, guint index);
void bw_editor_remove_solution (BwEditor *self, guint index);
void bw_editor_rename_solution (BwEditor *self, guint index, const char *title);
void bw_editor_save_position (BwEditor *self);
/* Makes the position the design, in one undo step. In reverse, it records the way back too. */
void bw_editor_edit_from_here (BwEditor *self);
