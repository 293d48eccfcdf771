/* All single edits of a map, in an order that samples them evenly. */
#pragma once

#include "assist/trial.h"

typedef struct
{
  const BwMap *map;
  GArray *cells;   /* of int: the play area and the walls next to it */
  GArray *sources; /* what can be done to a cell */
  guint64 count, step, next;
} BwEdits;

/* They paint or clear a wall, or move a piece. With `mends_counts` they also add or remove a piece
 * of which there are too few or too many, and without it they add a box on a slot. */
BwEdits bw_edits_of (const BwMap *map, gboolean mends_counts);
void bw_edits_clear (BwEdits *edits);
/* NULL after the last. */
BwMap *bw_edits_next (BwEdits *edits);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwEdits, bw_edits_clear)
