/* Undo and Redo. They take back a move in the playtest, or else the edit in progress, or else the
 * last undo step. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_undo_actions[];
