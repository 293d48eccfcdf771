/* Positions that are certainly lost. A lost position may go unnoticed; no other is ever named. */
#pragma once

#include "boxes/field.h"

typedef enum
{
  BW_DEADLOCK_NONE,
  BW_DEADLOCK_DEAD_CELL,
  BW_DEADLOCK_FROZEN,
  BW_DEADLOCK_NO_MATCHING,
} BwDeadlock;

/* `dead` is from bw_field_find_dead(). `at_fault` has a zero for each field cell, and gets a 1 for
 * each box that takes part. */
BwDeadlock bw_field_find_deadlock (const BwField *field, const guint8 *dead, guint8 *at_fault);
/* NULL for none. */
const char *bw_deadlock_describe (BwDeadlock deadlock);
