/* The heading of a solution: the line above its moves in a .sok file.
 *
 * Other programs read moves only under the English word Solution, Snapshot or Savegame. If a title
 * lacks that word, it is written in brackets after it, as in `Solution [Mine]`. Files from
 * elsewhere hardly ever have that form by chance. */
#pragma once

#include "core/solution.h"

/* Returns the heading, which the caller frees. `can_stand_bare` says whether the title, alone on a
 * line, would be read back as a title. */
char *bw_sok_heading_dup (const BwSolution *solution, gboolean can_stand_bare);
/* Sets the solution's title from the heading, and marks it as a saved position if the heading says
 * so. */
void bw_sok_heading_read (const char *heading, BwSolution *solution);
