/* Changing the cells of a level of any kind.
 *
 * Begin an edit, apply any number of operations to it, and finish it to get the new level. The
 * level that it began with never changes. All points and rectangles are in the coordinates of that
 * level, even after the map has grown to the left or upwards, so they can be negative. */
#pragma once

#include "core/kind.h"
#include "core/symmetry.h"

typedef struct
{
  const BwLevel *level; /* the original; the caller keeps it alive during the edit */
  BwMap *map;           /* the working copy, which the edit owns */
  BwPoint shift;        /* where the original's cell [0, 0] lies in `map` */
  BwSymmetry symmetry;  /* set it to repeat strokes about the middle of the original map */
} BwEdit;

/* Release the result with bw_edit_clear(), whether or not the edit was finished. */
BwEdit bw_edit_begin (const BwLevel *level);
void bw_edit_clear (BwEdit *edit);
/* Returns a new reference to the edited level. If no cell has changed, that is the original level,
 * so comparing the pointers tells whether the edit did anything. */
BwLevel *bw_edit_finish (const BwEdit *edit);

/* Applies `brush` once to each of `cells`, an array of BwPoint. A pen for a piece that a map holds
 * only once, such as the man, paints only the last cell.
 *
 * Painting a cell just past an edge grows the map, and so do further cells that lead outwards from
 * there. Other cells outside the map are ignored. Erasing never grows the map. */
void bw_edit_stroke (BwEdit *edit, const GArray *cells, BwBrush brush);
/* Empties the cells of `vacated`, and then paints `piece` with its top left corner on `at`. The map
 * grows to hold all cells of the piece that are not empty. If the map would get too large, this
 * changes nothing, sets BW_ERROR_LIMIT and returns FALSE. */
gboolean bw_edit_place (BwEdit *edit, const BwMap *piece, BwPoint at, BwRect vacated,
                        GError **error);
/* Crops or extends the map to the rectangle `frame`. New cells are empty. Sets BW_ERROR_LIMIT and
 * returns FALSE if no map can have that size. */
gboolean bw_edit_reframe (BwEdit *edit, BwRect frame, GError **error);
/* Cuts off the empty rows and columns at the edges. A wholly empty map stays as it is. */
void bw_edit_trim (BwEdit *edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwEdit, bw_edit_clear)
