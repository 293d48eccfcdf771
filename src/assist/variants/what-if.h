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

/* Updates that the caller may send while the search runs, from any thread. The search takes `lurd`
 * by an atomic exchange, and frees it. */
typedef struct
{
  atomic_int focus;   /* the index of a cell: those near it go first */
  char *_Atomic lurd; /* a new solution of the unedited map, or NULL */
} BwLeads;

typedef struct
{
  BwWhatIf edit;
  BwPoint piece; /* the one to move */
  /* May be NULL. Called whenever more is known of a cell, on any thread but never on two at once.
   * The first call is for the unedited map, whose cell is [-1, -1]; only calls for that map have a
   * `lurd`. The result is valid only during the call. */
  void (*found) (const BwEffect *effect, gpointer data);
  gpointer data;
  /* If set, each cell gets a single search, for the fewest pushes. Otherwise all cells first get a
   * verdict, in rounds of growing work, and then their bounds are narrowed, which is called
   * sharpening. */
  gboolean only_proves;
  gboolean wants_lurd;       /* whether the returned results have their `lurd` */
  double total_seconds;      /* 0 for no limit */
  double sharpening_seconds; /* for each solvable cell; 0 for all that it has left */
  BwLeads *leads;            /* or NULL */
  BwSymmetry symmetry;       /* of the pens */
} BwQuery;

/* Blocks while it searches, and returns a new array with the BwEffect of each cell, row by
 * row. The array owns their strings.
 *
 * The seconds and work of `limits` are for each cell, and its memory is for all together. Its
 * threads and cancel flag are used too, and so are its earlier solutions and lower bound, which are
 * those of the unedited map. */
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
