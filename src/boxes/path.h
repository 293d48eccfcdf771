/* Where one box can be taken while all others stay, and the best way there. Cells are indices of
 * the field. An object is for one thread at a time. */
#pragma once

#include "boxes/field.h"

typedef struct BwPaths BwPaths;

/* Finds where the box on cell `box` can be pushed to, or pulled to if `pulling`. `field` is not
 * kept. */
BwPaths *bw_paths_new (const BwField *field, int box, gboolean pulling);
void bw_paths_free (BwPaths *self);

/* Whether the box can be taken to `cell`. FALSE for the cell that it is on. */
gboolean bw_paths_reach (const BwPaths *self, int cell);
/* Returns a new LURD string that takes the box to `target` with the fewest pushes, and among those
 * with the fewest moves. Returns NULL if bw_paths_reach() is FALSE. */
char *bw_paths_find (BwPaths *self, int target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPaths, bw_paths_free)
