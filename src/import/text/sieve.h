/* Picks the grids out of a table, in which they stand among titles, prose and other data. */
#pragma once

#include "import/text/finding.h"
#include "import/text/table.h"

/* Goes by the rooms that `wall` closes, which bw_find_rooms() gave. With no wall, it goes by the
 * shape of the runs: that is for levels with walls of several symbols, or with none around them. */
BwGridSet *bw_sieve (const BwTable *table, const BwRows *rows, BwCell wall, const GArray *rooms);
