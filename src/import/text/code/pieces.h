/* Puts the pieces that a source lists by their coordinates on its grids. */
#pragma once

#include "import/text/table.h"

/* Returns a table for each way to count that keeps them off the walls: none, one, or two where rows
 * and columns may be exchanged. Their cells have symbols such as "box". */
GPtrArray *bw_table_place_pieces (const BwTable *table, const BwRows *rows);
