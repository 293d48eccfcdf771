/* Who made a level and where it is from, which a collection often says once for all its levels. */
#pragma once

#include "core/collection.h"

/* Returns the levels at `indices`, as an array of BwLevel, ready to leave their collection. Where a
 * level has none of its own, it gets the collection's author, and the property Source with the
 * collection's title and the level's number. A file's name is never used, since it may be private.
 */
GPtrArray *bw_collection_dup_credited (const BwCollection *collection, const GArray *indices);
/* Readies levels from elsewhere for the collection whose texts are `target`. Those that come back
 * to their own collection lose their credit again. Unless they are `own`, the others get the author
 * "Unknown" if they have none, or they would pass for the work of the collection's author. */
void bw_levels_settle_credit (GPtrArray *levels, const BwTexts *target, gboolean own);
