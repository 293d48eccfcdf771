/* Levels that pose the same puzzle, up to rotation, mirroring, decoration, and where in his region
 * the man stands. */
#pragma once

#include <stdatomic.h>

#include "core/level.h"

/* Bytes that two levels share if, and only if, they are duplicates. */
GBytes *bw_level_dup_canonical_form (const BwLevel *level);
/* Groups an array of BwLevel. Each group is a GArray of two or more rising indices, and the groups
 * rise by their first. NULL once `cancel`, which may be NULL, is set. */
GPtrArray *bw_find_duplicates (const GPtrArray *levels, guint threads, const atomic_bool *cancel);
