/* Runs several searches in turns, on one or more threads, until one of them has a verdict. */
#pragma once

#include "solver/search.h"

typedef struct
{
  BwSolverSearch *(*start) (const BwTask *task, guint variant);
  guint variant;
  guint share; /* its share of the work, relative to the other entrants' shares */
  /* Work that the entrant gets before later entrants get any. It does not count towards the
   * share. */
  guint64 head_start;
  /* If this search finds a solution, it drops out and the race goes on without that solution. */
  gboolean only_refutes;
} BwEntrant;

/* The caller frees `pushes` and clears `subset`. `winner` and `pushes` may be NULL. */
typedef struct
{
  BwOutcome outcome; /* BW_GAVE_UP for no verdict */
  const BwEntrant *winner;
  GArray *pushes;
  BwSubset subset;
} BwRaceResult;

/* Blocks until a search has a verdict, all have given up, or the budget stops them. The caller is
 * one of the `threads`. With one thread and a limit on work, the result is always the same. */
BwRaceResult bw_race (const BwTask *task, const BwEntrant *entrants, guint count, guint threads);
