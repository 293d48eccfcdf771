/* Who made a level and where it is from, which a collection often says once for all its levels. */
#pragma once

#include "core/collection.h"

/* Gives each of `levels` the collection's author, and its title as the property Source, where the
 * level has none of its own. `name` stands in for a missing title, and may be NULL. */
void bw_credit_levels (GPtrArray *levels, const BwTexts *collection, const char *name);
/* Takes that away again from those that come back to their collection. */
void bw_uncredit_levels (GPtrArray *levels, const BwTexts *collection, const char *name);
