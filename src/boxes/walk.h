/* Where the man can walk without pushing. */
#pragma once

#include "boxes/field.h"

/* Appends to `moves` a shortest walk of the man to the cell with index `target`, or returns FALSE
 * if there is none. The man does not move. The search uses the mark bits of the field's cells, and
 * clears them before it returns. */
gboolean bw_field_find_walk (BwField *field, int target, GString *moves);
/* Returns a new array with a byte for each field cell, which is 1 where a man can walk to. The
 * cells that men stand on are 0. */
guint8 *bw_field_find_reach (const BwField *field);
