/* The list of the kinds of level. kind-class.h says what a kind provides, and the folder kinds/
 * implements each. */
#pragma once

#include "core/level.h"

extern const BwKind bw_box_kind, bw_merge_kind;
/* All kinds, followed by NULL. */
extern const BwKind *const bw_kinds[];

/* Finds a kind by the name that it has in files. Returns NULL if there is no such kind. */
const BwKind *bw_kind_by_name (const char *name);
/* Appends row `y` of `map` to `out`, without a line break: as the kind's cell characters or, if it
 * has none, as numbers with spaces between them. */
void bw_kind_append_row (const BwKind *kind, GString *out, const BwMap *map, int y);

/* Whether the solver and the assistant apply to it. The other kinds get their verdicts from their
 * checks. */
static inline gboolean
bw_is_box_level (const BwLevel *level)
{
  return level->kind == &bw_box_kind;
}
