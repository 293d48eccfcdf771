/* Between the system's clipboard and an editor. */
#pragma once

#include "app/window.h"

typedef enum
{
  BW_COPY, /* the selected cells, or else the picked levels */
  BW_CUT,
  BW_COPY_LEVELS,
  BW_COPY_RUN_LENGTH,
  BW_COPY_MOVES
} BwCopy;

void bw_window_copy (BwWindow *self, BwCopy what);
/* With `as_piece`, a level floats too. */
void bw_window_paste (BwWindow *self, guint as_piece);
/* The moves of one of the level's solutions. */
void bw_window_copy_solution (BwWindow *self, guint index);
/* A level joins the collection, whatever the tool. */
void bw_window_paste_levels (BwWindow *self);

/* The picked levels for a drag: the editor for our own windows, and their text for others. */
GdkContentProvider *bw_dragged_levels_new (BwEditor *editor);
/* Pastes what the editor in `dragged` would copy. Returns FALSE for the window's own. */
gboolean bw_window_take_levels (BwWindow *self, const GValue *dragged);
/* Has the whole window take them, since its list may be closed. */
void bw_window_accept_levels (BwWindow *self);
