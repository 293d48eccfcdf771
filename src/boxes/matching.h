/* Bipartite deadlocks: whether each box can reach a slot of its own. */
#pragma once

#include "boxes/field.h"

/* Returns FALSE if some group of boxes can reach fewer slots than it has boxes, and then sets
 * `at_fault` to 1 for that group. The `frozen` boxes count as walls, and must all be on slots. Both
 * arrays have a byte for each field cell. */
gboolean bw_field_match_boxes (const BwField *field, const guint8 *frozen, guint8 *at_fault);
