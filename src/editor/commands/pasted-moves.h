/* Pasting moves from the clipboard. */
#pragma once

#include "editor/editor.h"

/* If the moves solve the level, they are recorded. Other legal moves are played in a running
 * playtest. For the rest it asks what to do. */
void bw_command_paste_moves (BwEditor *editor, const char *moves);
