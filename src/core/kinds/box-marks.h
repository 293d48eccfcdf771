/* What the cells of a box level are shown as: BwMark bits, a byte for each cell of the map. */
#pragma once

#include "boxes/field.h"
#include "core/check-result.h"

/* Adds `mark` to the cells that are set in `cells`, which has a byte for each field cell. */
void bw_box_marks_add (guint8 *marks, const BwField *field, const guint8 *cells, BwMark mark);
/* With the `dead` cells marked; `dead` may be NULL. */
guint8 *bw_box_marks_new (const BwField *field, const guint8 *dead);
