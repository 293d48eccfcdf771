/* What becomes of moves from the clipboard. */
#pragma once

#include "editor/editor.h"

/* Records a solution, and plays legal moves in a running playtest. It asks about any others. */
void bw_command_paste_moves (BwEditor *editor, const char *moves);
