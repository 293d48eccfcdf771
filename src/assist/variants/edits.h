/* An iterator over all single edits of a map. The order is shuffled, so that a search that stops
 * early has sampled the whole board. */
#pragma once

#include "assist/trial.h"

typedef struct
{
  const BwMap *map;
  GArray *cells;   /* of int: the play area and the walls next to it */
  GArray *sources; /* what can be done to a cell */
  guint64 count, step, next;
} BwEdits;

/* An edit paints or clears a wall, or moves a piece. With `mends_counts`, it may also add or remove
 * a piece of which there are too few or too many. Without `mends_counts`, it may also add a box on
 * a slot. `map` must outlive the iterator. */
BwEdits bw_edits_of (const BwMap *map, gboolean mends_counts);
void bw_edits_clear (BwEdits *edits);
/* Returns the next edited map, which the caller unrefs, or NULL after the last. */
BwMap *bw_edits_next (BwEdits *edits);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwEdits, bw_edits_clear)
