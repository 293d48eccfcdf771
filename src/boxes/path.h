/* Where one box can be taken while all others stay, and the best way there. */
#pragma once

#include "boxes/field.h"

typedef struct BwPaths BwPaths;

/* For the box with index `box`, pushed or else pulled. It keeps nothing of `field`. */
BwPaths *bw_paths_new (const BwField *field, int box, gboolean pulling);
void bw_paths_free (BwPaths *self);

/* FALSE for the box's own cell. */
gboolean bw_paths_reach (const BwPaths *self, int cell);
/* The moves with the fewest pushes, and among those the fewest moves; NULL if there are none. */
char *bw_paths_find (BwPaths *self, int target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPaths, bw_paths_free)
