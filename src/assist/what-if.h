/* What an edit would do to the fewest pushes, for each cell where it could be made. */
#pragma once

#include "solver/solve.h"

typedef enum
{
  BW_WHAT_IF_WALL, /* on each plain Land of the play area */
  BW_WHAT_IF_LAND, /* on each wall next to the play area */
  /* The piece is moved, to each cell of the play area that can take it. */
  BW_WHAT_IF_BOX,
  BW_WHAT_IF_SLOT,
  BW_WHAT_IF_MAN,
  BW_WHAT_IF_FIXED /* each box on a slot becomes a wall, as if it never moved */
} BwWhatIf;

typedef struct
{
  BwPoint cell;
  BwVerdict verdict; /* solvable only with the fewest pushes proven */
  guint pushes;
  gboolean strands; /* it would put a loose box or an empty slot out of the man's reach */
} BwEffect;

typedef struct
{
  BwWhatIf edit;
  BwPoint piece; /* the one to move */
  /* Called from any of the threads, one call at a time. The first is of the unedited map, with the
   * cell [-1, -1]. May be NULL. */
  void (*found) (const BwEffect *effect, gpointer data);
  gpointer data;
  gboolean needs_before; /* every cell stays unknown unless the unedited map is solved */
} BwQuery;

/* Returns the BwEffect of each cell, row by row. Of `limits` it takes the seconds and the work for
 * each cell, the memory for all, the threads and the flag to cancel. */
GArray *bw_what_if (const BwMap *map, const BwQuery *query, const BwSolveOptions *limits);
