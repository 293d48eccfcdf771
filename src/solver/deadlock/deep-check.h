/* Deadlocks of pushing that take a search, or a look at the whole board, to see. */
#pragma once

#include "solver/task.h"

typedef struct BwDeepCheck BwDeepCheck;

BwDeepCheck *bw_deep_check_new (const BwTask *task, BwWorkCounter *counter);
void bw_deep_check_free (BwDeepCheck *deep_check);

/* Whether the box that has just come onto `cell` has lost the position. */
gboolean bw_deep_check_is_lost (BwDeepCheck *deep_check, const BwBits *boxes, int man, int cell);
