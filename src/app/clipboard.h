/* The window's commands for the clipboard. */
#pragma once

#include "app/transfer.h"
#include "app/window/window.h"

void bw_window_copy (BwWindow *self, BwCopy what);
/* With `as_piece`, a level floats too. */
void bw_window_paste (BwWindow *self, guint as_piece);
/* The moves of one of the level's solutions. */
void bw_window_copy_solution (BwWindow *self, guint index);
