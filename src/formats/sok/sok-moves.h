/* Reads and writes the lists of moves in a .sok file, which are solutions and saved games. `packed`
 * moves have no white space, but are still run-length encoded. */
#pragma once

#include "formats/text/scanner.h"

/* Whether the line could be the first of a list of moves. */
gboolean bw_sok_moves_can_start (const BwLine *line);
/* Sets `packed` to the list that starts with the line `first`. Its further lines are read from
 * `scanner`, which is left after the last of them. */
void bw_sok_moves_gather (const BwLine *first, BwScanner *scanner, GString *packed);

/* Whether every move can be played on the map. Here and below, `packed` must have passed
 * bw_run_length_measure() and bw_check_move_count(). */
gboolean bw_sok_moves_replay (const char *packed, const BwMap *map);
/* Returns an untitled solution, or a saved position if the moves have a `*` or a jump. The caller
 * clears it. */
BwSolution bw_sok_moves_to_solution (const char *packed);

/* Appends the moves, broken into lines. If `marked` is set, a `*` shows the current position. */
void bw_sok_moves_append (GString *out, const BwSolution *solution, gboolean marked);
