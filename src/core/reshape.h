/* Changes to a whole level: rotating, flipping, resizing, adding rows and tidying up.
 *
 * Each function leaves `level` as it is, and returns a new reference to the changed level. Those
 * that take a GError return NULL on failure, as when the map would get too large or too small. */
#pragma once

#include "boxes/turn.h"
#include "core/kind.h"

typedef enum
{
  BW_ROW,
  BW_COLUMN
} BwAxis;

/* Replaces the locks; `locks` may be NULL. Returns `level` itself if it has these locks already. */
BwLevel *bw_level_with_locks (const BwLevel *level, const BwMap *locks);
/* Rotates or flips the level, together with its solutions, its locks and its unfinished game. */
BwLevel *bw_level_turn (const BwLevel *level, BwTurn turn);
/* Inserts a row or a column before the one at `index`. Its cells are empty, except that a cell
 * between two walls becomes a wall, and a cell between two locked cells is locked. */
BwLevel *bw_level_insert_row_or_column (const BwLevel *level, BwAxis axis, int index,
                                        GError **error);
BwLevel *bw_level_delete_row_or_column (const BwLevel *level, BwAxis axis, int index,
                                        GError **error);
/* Crops or extends the map to the rectangle `frame`. If the map has a wall all along its edge, that
 * wall moves to the new edge. */
BwLevel *bw_level_resize (const BwLevel *level, BwRect frame, GError **error);

/* boxes/tidy.h describes each of these. */
typedef enum
{
  BW_TIDY_ENCLOSE, /* build walls around the play area */
  BW_TIDY_WALLS,   /* remove needless walls */
  BW_TIDY_OUTSIDE, /* fill the outside with brick */
  BW_TIDY_SWAP     /* swap boxes and slots */
} BwTidy;

/* Fails for a level that is not a box level. */
BwLevel *bw_level_tidy (const BwLevel *level, BwTidy tidy, GError **error);
