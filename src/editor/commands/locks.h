/* Locks the current level's cells against the assistant's variants. Each call is one undo step. */
#pragma once

#include "editor/editor.h"

/* Locks the selection, or else the cell at hand; unlocks it if all of it is locked. */
void bw_editor_toggle_lock (BwEditor *self);
void bw_editor_unlock_all (BwEditor *self);
