/* Finds the boxes or slots that make a level unsolvable, for showing to the designer. */
#pragma once

#include "solver/search.h"

/* Shrinks a deadlocked subset in place: a box is dropped if a short search shows that the others
 * are deadlocked without it. If `subset->boxes` is NULL, a subset is looked for first.
 * `subset->boxes` is NULL afterwards if none was found, or if all boxes are needed.
 *
 * Call this only after the race has ended, because it restarts the task's budget. */
void bw_blame (const BwTask *task, BwSubset *subset);
