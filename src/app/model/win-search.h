/* A search for the last position in a game that can still be won. It runs on any thread. */
#pragma once

#include "app/model/search-limits.h"
#include "boxes/pushes.h"

/* Positions are counted in pushes. Those before one that can be won can be won too. */
typedef struct
{
  BwMap *map; /* at the game's start */
  char *line;
  GArray *pushes;
  BwLimits limits;
  guint first, last; /* the positions to look among */
  char *near;        /* a solution of `map` to start from, or NULL */

  char *solution; /* of `map`, through the last position that was solved; or NULL */
  guint lost;     /* the first position that was proven lost, or G_MAXUINT */
} BwWinSearch;

/* For the game's present position alone. */
BwWinSearch *bw_win_search_new (const BwMap *map, const char *line, const char *near,
                                BwLimits limits);
/* These two fit a BwWorkClass. */
void bw_win_search_run (gpointer search, const atomic_bool *cancel);
void bw_win_search_free (gpointer search);
