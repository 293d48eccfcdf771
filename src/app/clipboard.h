/* Between the system's clipboard and an editor. */
#pragma once

#include "app/window.h"

typedef enum
{
  BW_COPY, /* the selected cells, or else the picked levels */
  BW_CUT,
  BW_COPY_RUN_LENGTH,
  BW_COPY_MOVES
} BwCopy;

void bw_window_copy (BwWindow *self, BwCopy what);
/* With `as_piece`, a level floats too. */
void bw_window_paste (BwWindow *self, guint as_piece);
/* The moves of one of the level's solutions. */
void bw_window_copy_solution (BwWindow *self, guint index);
