/* Which boxes or slots make a level unsolvable. */
#pragma once

#include "solver/search.h"

/* Takes from a lost part each box that the rest are lost without, as far as a short search sees.
 * With no part, it first looks for one, and may find none.
 * The task's race is over. */
void bw_blame (const BwTask *task, BwSubset *subset);
