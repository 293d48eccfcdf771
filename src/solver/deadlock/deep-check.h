/* Deadlocks of pushing that take a search, or a look at the whole board, to see. */
#pragma once

#include "solver/task.h"

typedef struct BwTraps BwTraps;

BwTraps *bw_traps_new (const BwTask *task, BwWorkCounter *counter);
void bw_traps_free (BwTraps *traps);

/* Whether the box that has just come onto `cell` has lost the position. */
gboolean bw_traps_catch (BwTraps *traps, const BwBits *boxes, int man, int cell);
