/* Edits of the whole current level, each one undo step. */
#pragma once

#include "app/model/editor.h"
#include "core/reshape.h"

void bw_editor_turn_level (BwEditor *self, BwTurn turn);
/* At the pointer, if it is on the board, and else at the cursor. */
void bw_editor_insert_line (BwEditor *self, BwAxis axis);
void bw_editor_delete_line (BwEditor *self, BwAxis axis);
void bw_editor_tidy (BwEditor *self, BwTidy tidy);
