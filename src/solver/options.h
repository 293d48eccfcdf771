/* What the solver is asked for, and within which limits. */
#pragma once

#include <stdatomic.h>

#include "boxes/map.h"

typedef enum
{
  BW_AIM_ANY,
  BW_AIM_FEWEST_PUSHES, /* proven, or the verdict is unknown; but see `takes_unproven` */
  BW_AIM_FEWEST_MOVES
} BwAim;

typedef enum
{
  BW_SEARCH_BIDIRECTIONAL = 1 << 0,
  BW_SEARCH_A_STAR = 1 << 1,
  BW_SEARCH_FEATURES = 1 << 2, /* for large levels; it proves nothing unsolvable */
  BW_SEARCH_MENDING = 1 << 3,  /* near the earlier solutions; nor does this */
  BW_SEARCH_SUBSETS = 1 << 4,  /* it only refutes */
  BW_SEARCH_PATTERNS = 1 << 5, /* it only serves the others */
  BW_SEARCH_GUIDED = 1 << 6,   /* bidirectional, for levels of real size */
  BW_SEARCH_ALL = (1 << 7) - 1
} BwSearches;

/* A solution of an earlier map, to try first and to mend. If it does not solve `map`, it is stale:
 * its capitals then tell its pushes, and the solver finds where it fits. */
typedef struct
{
  const BwMap *map;
  const char *lurd; /* NULL for none */
  BwPoint shift;    /* where that map's [0, 0] is on the present one */
} BwEarlier;

enum
{
  BW_MOST_EARLIER = 3
};

/* Called on any of the solver's threads, but on one at a time. */
typedef void (*BwBoundFunc) (guint at_least, gpointer data);

/* All zeros mean any solution, on one thread, with no limit. */
typedef struct
{
  double seconds;
  gsize memory; /* bytes */
  guint64 work; /* a limit that ends at the same place on every machine, given one thread */
  const atomic_bool *cancel;
  guint threads;
  BwAim aim;
  BwSearches searches; /* 0 lets the solver choose */
  gboolean explain;    /* spends a little more on finding the boxes at fault */
  /* Most promising first. For the fewest pushes, one that still solves is the one to beat. */
  BwEarlier earlier[BW_MOST_EARLIER];
  gboolean takes_unproven; /* for the fewest pushes: at a limit, the best so far is the answer */
  guint at_least;          /* pushes that the caller has proven to be needed */
  BwBoundFunc on_bound;    /* for the fewest pushes: hears of each rise of the lower bound */
  gpointer data;
} BwSolveOptions;
