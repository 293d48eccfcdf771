/* Edits of a level of any kind. */
#pragma once

#include "core/kind.h"
#include "core/symmetry.h"

/* An edit in the making. Its cells are addressed as in the level that it started from, also after
 * the map has grown to the left or upwards. */
typedef struct
{
  const BwLevel *level;
  BwMap *map;
  BwPoint shift;       /* where the first map's [0, 0] is now */
  BwSymmetry symmetry; /* of strokes, about the first map's middle */
} BwEdit;

BwEdit bw_edit_begin (const BwLevel *level);
void bw_edit_clear (BwEdit *edit);
/* Returns the level with the edit made; the very same level if no cell changed. */
BwLevel *bw_edit_finish (const BwEdit *edit);

/* Applies `brush` once to each of `cells`, or to the last alone if the pen is unique. A cell just
 * past an edge grows the map, and so does a run of cells that leads outwards from there. */
void bw_edit_stroke (BwEdit *edit, const GArray *cells, BwBrush brush);
/* Empties `vacated`, and paints `piece` with its top left corner on `at`. The map grows to hold
 * what is not empty in it; where it cannot, nothing changes. */
gboolean bw_edit_place (BwEdit *edit, const BwMap *piece, BwPoint at, BwRect vacated,
                        GError **error);
/* Makes the map the cells under `frame`. */
gboolean bw_edit_reframe (BwEdit *edit, BwRect frame, GError **error);
/* Cuts off empty rows and columns at the edges. */
void bw_edit_trim (BwEdit *edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwEdit, bw_edit_clear)
