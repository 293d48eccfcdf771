/* Whether each box can have a slot of its own. */
#pragma once

#include "boxes/field.h"

/* If not, sets `at_fault` for a group of boxes that can reach fewer slots than they number.
 * The `frozen` boxes count as walls. Both arrays have a byte for each field cell. */
gboolean bw_field_match_boxes (const BwField *field, const guint8 *frozen, guint8 *at_fault);
