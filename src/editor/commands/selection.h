/* Commands on the selected cells of the board, or on the piece that floats there. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_selection_actions[];

/* Returns a new map of the floating piece or of the selected cells; NULL if there is neither. */
BwMap *bw_selection_dup_piece (BwEditor *editor);
/* Empties the selected cells, or drops the floating piece. */
void bw_selection_delete (BwEditor *editor);
