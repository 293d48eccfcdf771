/* Quick deadlock tests, for the playtest. A position that they flag is certainly lost, but they
 * miss many lost positions. */
#pragma once

#include "boxes/field.h"

typedef enum
{
  BW_DEADLOCK_NONE,
  BW_DEADLOCK_DEAD_CELL,
  BW_DEADLOCK_FROZEN,
  BW_DEADLOCK_NO_MATCHING,
} BwDeadlock;

/* Returns the first kind of deadlock found. `dead` is from bw_field_find_dead(). `at_fault` has a
 * byte for each field cell, all 0 on entry; those of the boxes in the deadlock are set to 1. */
BwDeadlock bw_field_find_deadlock (const BwField *field, const guint8 *dead, guint8 *at_fault);
/* A static, translated message, or NULL for BW_DEADLOCK_NONE. */
const char *bw_deadlock_describe (BwDeadlock deadlock);
