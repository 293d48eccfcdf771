/* The man's shortest walk. */
#pragma once

#include "boxes/field.h"

/* Appends to `moves` the letters of a shortest walk of the man to the cell with index `target`.
 * The search marks the field's cells, and cleans them before it returns. */
gboolean bw_field_find_walk (BwField *field, int target, GString *moves);
/* The cells that the man can walk to: a byte for each field cell. */
guint8 *bw_field_find_reach (const BwField *field);
