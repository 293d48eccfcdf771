/* Levels that pose the same puzzle, up to rotation, mirroring, decoration, and where in his region
 * the man stands. */
#pragma once

#include <stdatomic.h>

#include "core/level.h"

/* Returns new bytes that are equal for two levels exactly if the levels are duplicates. They
 * contain a pointer, so they must not be stored. */
GBytes *bw_level_dup_canonical_form (const BwLevel *level);
/* Finds the groups of duplicates in an array of BwLevel. Returns a new array of groups, sorted by
 * their first index. Each group is a GArray of two or more indices (guint), in rising order.
 * Returns NULL if `cancel` is set; `cancel` may be NULL. */
GPtrArray *bw_find_duplicates (const GPtrArray *levels, guint threads, const atomic_bool *cancel);
