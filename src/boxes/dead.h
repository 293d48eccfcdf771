/* Cells and boxes that can never lead to a solution. Each result has a byte for each field cell. */
#pragma once

#include "boxes/field.h"

/* The cells of the play area from which no box can be pushed to a slot. */
guint8 *bw_field_find_dead (const BwField *field);
/* The boxes of the play area that can never move, or only onto dead cells. */
guint8 *bw_field_find_frozen (const BwField *field, const guint8 *dead);
