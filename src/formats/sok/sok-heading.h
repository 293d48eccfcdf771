/* The line above a list of moves.
 *
 * Other programs take moves only under the English word Solution, Snapshot or Savegame. A title
 * that lacks its word is set in brackets after it, which hardly any older file does by chance. */
#pragma once

#include "core/solution.h"

char *bw_sok_heading_dup (const BwSolution *solution, gboolean can_stand_bare);
/* Sets the title, and the role where the heading tells it. */
void bw_sok_heading_read (const char *heading, BwSolution *solution);
