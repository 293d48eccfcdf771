/* Freeze deadlocks: boxes that block each other so that none of them can ever move. */
#pragma once

#include "solver/state/position.h"

typedef enum
{
  BW_NOT_FROZEN,
  BW_FROZEN_ON_TARGETS,
  BW_FROZEN_OFF_TARGETS
} BwFreeze;

/* Tests the box on `cell`, which is one of `boxes`, together with the boxes that block it.
 * BW_FROZEN_OFF_TARGETS means that the position is lost. If the box is frozen, `position->frozen`
 * holds the frozen set afterwards. `position->cluster` is overwritten. */
BwFreeze bw_freeze_check (BwPosition *position, const BwBits *boxes, int cell);
