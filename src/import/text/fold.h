/* Grids that are written as one long row. */
#pragma once

#include "import/text/table.h"

/* Reads each long strip as a whole grid, in the rows that fit it best; leaves the others out. */
BwTable *bw_table_fold (const BwTable *table, const BwRows *rows);
