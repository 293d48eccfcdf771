/* The window's commands for the clipboard. */
#pragma once

#include "app/transfer.h"
#include "app/window/window.h"

void bw_window_copy (BwWindow *self, BwCopy what);
/* With `as_piece`, even a whole level is pasted as a floating piece. */
void bw_window_paste (BwWindow *self, guint as_piece);
/* Copies the moves of the level's solution at `index`. */
void bw_window_copy_solution (BwWindow *self, guint index);
