/* What leaves an editor by the clipboard or a drag, and what a drag brings to one. */
#pragma once

#include <gtk/gtk.h>

#include "editor/editor.h"

/* Text cannot hold bricks or bare floor, so a piece is also offered in this type. */
#define BW_PIECE_MIME_TYPE "application/x-boxwright-piece"
/* Text cannot hold locks either, so levels that have any are also offered as a project. */
#define BW_LEVELS_MIME_TYPE "application/x-boxwright-levels"

typedef enum
{
  BW_COPY, /* the selected cells, or else the picked levels */
  BW_CUT,
  BW_COPY_LEVELS,
  BW_COPY_RUN_LENGTH,
  BW_COPY_MOVES
} BwCopy;

void bw_copy_to_clipboard (GtkWidget *widget, BwEditor *editor, BwCopy what);
/* Under the Select tool a pasted level would float, where it should be added to the collection. */
void bw_leave_select_tool (BwEditor *editor);

/* The picked levels for a drag: the editor for our own windows, and their text for others. */
GdkContentProvider *bw_dragged_levels_new (BwEditor *editor);
/* Pastes what the editor in `dragged` would copy. Returns FALSE for a drag from `editor` itself. */
gboolean bw_take_dragged_levels (BwEditor *editor, const GValue *dragged);
