/* What an edit would do to the fewest pushes, for each cell where it could be made. */
#pragma once

#include "assist/variants/cell-edit.h"
#include "solver/solve.h"

typedef struct
{
  BwPoint cell;
  BwVerdict verdict;
  guint at_least, at_most; /* pushes; `at_most` only if it is solvable */
  gboolean strands;        /* it would put a loose box or an empty slot out of the man's reach */
  char *lurd;              /* of `at_most` pushes, or NULL */
  guint repeats;           /* the other cells that symmetry would change */
  gboolean covers;         /* one of those holds a box, a slot or the man */
} BwEffect;

/* What may change while the cells are searched. Any thread may write it. */
typedef struct
{
  atomic_int focus;   /* the index of a cell: those near it go first */
  char *_Atomic lurd; /* a solution of the unedited map, for the search to take and free */
} BwLeads;

typedef struct
{
  BwWhatIf edit;
  BwPoint piece; /* the one to move */
  /* Hears of each cell whenever more is known of it, on any of the threads but on one at a time.
   * The unedited map comes first. It has the cell [-1, -1], and is the only one with a line. May be
   * NULL. */
  void (*found) (const BwEffect *effect, gpointer data);
  gpointer data;
  /* One search for each cell, for the fewest pushes. Else all cells are decided first, with more
   * and more work, and their bounds then close in. */
  gboolean only_proves;
  gboolean wants_lurd;       /* in the result */
  double total_seconds;      /* 0 for no limit */
  double sharpening_seconds; /* for each solvable cell; 0 for all that it has left */
  BwLeads *leads;            /* or NULL */
  BwSymmetry symmetry;       /* of the pens */
} BwQuery;

/* Returns the BwEffect of each cell, row by row. Of `limits` it takes the seconds and the work for
 * each cell, the memory for all, the threads, the flag to cancel, and the earlier solutions and the
 * bound of the unedited map. */
GArray *bw_what_if (const BwMap *map, const BwQuery *query, const BwSolveOptions *limits);

/* Whether the edit takes pieces out of play. If so, even a wall may leave less to do. */
static inline gboolean
bw_effect_loses_pieces (const BwEffect *effect)
{
  return effect->strands || effect->covers;
}

static inline gboolean
bw_effect_is_exact (const BwEffect *effect)
{
  return effect->verdict == BW_VERDICT_SOLVABLE && effect->at_least == effect->at_most;
}
