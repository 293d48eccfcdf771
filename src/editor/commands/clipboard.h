/* Levels, pieces and moves as text, for the clipboard. */
#pragma once

#include "editor/editor.h"

/* Each function returns a new string.
 *
 * The picked levels, without playtesters' games. This and the next return NULL, with a notice, if
 * there is nothing to copy. */
char *bw_copy_levels_text (BwEditor *editor, gboolean run_length);
/* Returns the moves of the playtest so far, or else those of the best solution. */
char *bw_copy_moves (BwEditor *editor);
/* The picked levels as a project, for Boxwright's own windows, if their text lacks something of
 * them; or else NULL. */
char *bw_copy_levels_project (BwEditor *editor);
/* A piece of the current level, as a board by itself. */
char *bw_copy_piece_text (BwEditor *editor, const BwMap *piece);

/* Takes levels in any text format, or moves. Under the Select tool, the first level floats. A long
 * text is read by a job of the document, and so is one for Import. */
void bw_command_paste (BwEditor *editor, const char *text);
