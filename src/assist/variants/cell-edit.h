/* The edit that What If tries on each cell: where it can be made, and the map that it gives. */
#pragma once

#include "boxes/field.h"
#include "core/level.h"
#include "core/symmetry.h"

typedef enum
{
  BW_WHAT_IF_WALL, /* on each plain Land of the play area */
  BW_WHAT_IF_LAND, /* on each wall next to the play area */
  /* The piece is moved, to each cell of the play area that can take it. */
  BW_WHAT_IF_BOX,
  BW_WHAT_IF_SLOT,
  BW_WHAT_IF_MAN,
  /* Looks for spare floor and boxes: a wall on each plain Land and on each box on a slot. The
   * search of a cell ends as soon as its wall is known to cost pushes. */
  BW_WHAT_IF_SPARE
} BwWhatIf;

enum
{
  BW_MOST_TWINS = 4
};

typedef struct
{
  const BwLevel *level;
  const BwField *field; /* of its map */
  BwWhatIf kind;
  BwPoint piece;       /* the one to move */
  BwSymmetry symmetry; /* repeats a painted cell, but never a moved piece */
} BwCellEdit;

/* Cells on which the edit gives the same map, since symmetry repeats each on the others. */
typedef struct
{
  BwPoint cells[BW_MOST_TWINS];
  int count;
} BwTwins;

/* The twins of `at`, beginning with `at` itself. The count is 0 if the edit cannot be made
 * there. */
BwTwins bw_cell_edit_find_twins (const BwCellEdit *self, BwPoint at);
/* Returns the new map that a click on `at` would make. It has the same size. */
BwMap *bw_cell_edit_make (const BwCellEdit *self, BwPoint at);

static inline gboolean
bw_what_if_walls (BwWhatIf edit)
{
  return edit == BW_WHAT_IF_WALL || edit == BW_WHAT_IF_SPARE;
}

static inline gboolean
bw_what_if_paints (BwWhatIf edit)
{
  return bw_what_if_walls (edit) || edit == BW_WHAT_IF_LAND;
}
