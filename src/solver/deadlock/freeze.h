/* Boxes that hold each other fast. */
#pragma once

#include "solver/state/position.h"

typedef enum
{
  BW_NOT_FROZEN,
  BW_FROZEN_ON_TARGETS,
  BW_FROZEN_OFF_TARGETS
} BwFreeze;

/* Of the box on `cell` and those that hold it. It uses the position's `frozen` and `cluster`. */
BwFreeze bw_freeze_check (BwPosition *position, const BwBits *boxes, int cell);
