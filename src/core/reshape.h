/* Changes to the shape of a whole level of any kind. Each returns the new level. */
#pragma once

#include "boxes/turn.h"
#include "core/kind.h"

typedef enum
{
  BW_ROW,
  BW_COLUMN
} BwAxis;

/* The very same level, if it has these locks already. */
BwLevel *bw_level_with_locks (const BwLevel *level, const BwMap *locks);
/* The solutions, the locks and a game in progress turn with it. */
BwLevel *bw_level_turn (const BwLevel *level, BwTurn turn);
/* Puts a line before the one at `index`. It has the walls and locks that run through it, and
 * nothing else. */
BwLevel *bw_level_insert_row_or_column (const BwLevel *level, BwAxis axis, int index,
                                        GError **error);
BwLevel *bw_level_delete_row_or_column (const BwLevel *level, BwAxis axis, int index,
                                        GError **error);
/* Makes the map the cells under `frame`. A room with a wall all along the map's edge stays one: its
 * walls move to the new edge. */
BwLevel *bw_level_resize (const BwLevel *level, BwRect frame, GError **error);

/* For box levels alone; see boxes/tidy.h. */
typedef enum
{
  BW_TIDY_ENCLOSE,
  BW_TIDY_WALLS,
  BW_TIDY_OUTSIDE,
  BW_TIDY_SWAP
} BwTidy;

BwLevel *bw_level_tidy (const BwLevel *level, BwTidy tidy, GError **error);
