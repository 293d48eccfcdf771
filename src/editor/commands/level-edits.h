/* Commands that change the current level as a whole, or the solutions that it keeps. Each is one
 * undo step. Those that need more than an action can carry are functions. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_level_actions[];

/* `frame` is the new map's place, in the cells of the present one. */
void bw_command_resize (BwEditor *editor, BwRect frame);
/* `index` is among the settings of the level's kind. Changes in a row become one step. */
void bw_command_set_setting (BwEditor *editor, guint index, gint64 value);
/* Gives the level another map and, unless `lurd` is NULL, a solution of that map. `name` is the
 * undo step's. */
void bw_command_set_map (BwEditor *editor, const BwMap *map, const char *lurd, const char *name);
/* Returns the new level that bw_command_set_map() would make of `level`. */
BwLevel *bw_level_with_map (const BwLevel *level, const BwMap *map, const char *lurd);

/* Adds a copy of a solution or a position, unless the level has it already. Returns a sentence that
 * tells the user which of the two happened. */
const char *bw_command_record (BwEditor *editor, const BwSolution *solution, const char *name);
void bw_command_rename_solution (BwEditor *editor, guint index, const char *title);
