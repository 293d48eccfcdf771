/* Levels that are kept in several grids of one size: the ground in one, the pieces in another. */
#pragma once

#include "import/text/table.h"

/* Returns a table for each way to lay the grids on each other that gives few symbols, such as
 * "1+5". */
GPtrArray *bw_table_stack_layers (const BwTable *table);
