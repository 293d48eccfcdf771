/* Lists of moves in the community's text format: solutions and saved games. */
#pragma once

#include "formats/text/scanner.h"

gboolean bw_sok_moves_can_start (const BwLine *line);
/* Puts the moves that start with `first` into `packed`, without white space, and takes their other
 * lines from `scanner`. */
void bw_sok_moves_gather (const BwLine *first, BwScanner *scanner, GString *packed);

/* These two take moves that passed bw_run_length_measure() and the limit. */
gboolean bw_sok_moves_replay (const char *packed, const BwMap *map);
BwSolution bw_sok_moves_to_solution (const char *packed);

/* Appends lines of moves; `marked` puts a `*` at the current position. */
void bw_sok_moves_append (GString *out, const BwSolution *solution, gboolean marked);
