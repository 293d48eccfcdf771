/* Building the highlights of a box level: a byte of BwMark bits for each cell of the map.
 *
 * The rules work on a BwField, which numbers its cells differently from the map. These functions
 * convert from the field's numbering to the map's. */
#pragma once

#include "boxes/field.h"
#include "core/check-result.h"

/* Adds `mark` to `marks` wherever `cells` is not zero. `cells` has a byte for each field cell. */
void bw_box_marks_add (guint8 *marks, const BwField *field, const guint8 *cells, BwMark mark);
/* Returns new marks, to free with g_free(). The `dead` cells get BW_MARK_DEAD, provided that the
 * level has a man and a slot. `dead` has a byte for each field cell, or is NULL. */
guint8 *bw_box_marks_new (const BwField *field, const guint8 *dead);
