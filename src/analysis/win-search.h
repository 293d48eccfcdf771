/* A bisection for the last position in a game that can still be won. It runs on any thread. */
#pragma once

#include "boxes/pushes.h"
#include "core/level.h"
#include "solver/solve.h"

/* Positions are counted in pushes. Bisection works because every position before a winnable one is
 * winnable too. */
typedef struct
{
  BwLevel *level;
  char *lurd;
  guint first, last; /* the positions to look among */
  char *near;        /* a solution of the level to start from, or NULL */

  char *solution; /* of the level, through the last position that was solved; or NULL */
  guint lost;     /* the first position that was proven lost, or G_MAXUINT */
} BwWinSearch;

/* Fills in `solution` and `lost`, as far as the time in `options` allows. */
void bw_win_search_run (BwWinSearch *self, BwSolveOptions options);
void bw_win_search_free (BwWinSearch *self);
