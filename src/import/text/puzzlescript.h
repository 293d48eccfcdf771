/* The levels of a PuzzleScript game, with the roles that its legend and rules give their symbols.
 */
#pragma once

#include "import/text/finding.h"

/* NULL if the text is no such game. */
BwGridSet *bw_puzzlescript_find (const char *text);
