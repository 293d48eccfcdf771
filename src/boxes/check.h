/* The checks of a box level: errors and warnings that show without a search. */
#pragma once

#include "boxes/field.h"
#include "boxes/problem.h"

/* Returns a new array of BwProblem, with the errors first. `dead` is from bw_field_find_dead(). */
GArray *bw_field_check (const BwField *field, const guint8 *dead);
/* Whether a loose box or an empty slot lies outside the play area. */
gboolean bw_field_has_stranded (const BwField *field);
/* Whether a man can walk to the edge of the map. */
gboolean bw_field_has_open_edge (const BwField *field);
