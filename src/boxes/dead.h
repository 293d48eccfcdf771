/* Dead cells and frozen boxes. Each function returns a new array with a byte for each field cell,
 * which is 1 on the cells found. Free it with g_free(). */
#pragma once

#include "boxes/field.h"

/* The cells of the play area from which no box can be pushed to a slot. */
guint8 *bw_field_find_dead (const BwField *field);
/* The boxes of the play area that can never move, or only onto dead cells. `dead` is from
 * bw_field_find_dead(). */
guint8 *bw_field_find_frozen (const BwField *field, const guint8 *dead);
