/* Edits of the current level as a whole, and of what it keeps. Each is one undo step. */
#pragma once

#include "core/reshape.h"
#include "editor/editor.h"

void bw_editor_turn_level (BwEditor *self, BwTurn turn);
void bw_editor_insert_row_or_column (BwEditor *self, BwAxis axis);
void bw_editor_delete_row_or_column (BwEditor *self, BwAxis axis);
void bw_editor_tidy (BwEditor *self, BwTidy tidy);
void bw_editor_reframe (BwEditor *self, BwRect frame);
void bw_editor_trim (BwEditor *self);
void bw_editor_set_setting (BwEditor *self, guint index, gint64 value);
/* Gives it another map and, unless `line` is NULL, a solution of that, as the step `name`. */
void bw_editor_set_map (BwEditor *self, const BwMap *map, const char *lurd, const char *name);
/* The level that this makes of `level`. */
BwLevel *bw_level_with_map (const BwLevel *level, const BwMap *map, const char *lurd);

/* Adds a solution or a position as the step `name`. Returns a sentence on what became of it. */
const char *bw_editor_record (BwEditor *self, const BwSolution *solution, const char *name);
void bw_editor_remove_solution (BwEditor *self, guint index);
void bw_editor_rename_solution (BwEditor *self, guint index, const char *title);

/* The cell under the pointer, if that is on the board, and else the cursor's. */
BwPoint bw_editor_cell_at_hand (BwEditor *self);
