/* Runs searches side by side until the first has a verdict. */
#pragma once

#include "solver/search.h"

typedef struct
{
  BwSolverSearch *(*start) (const BwTask *task, guint variant);
  guint variant;
  guint share;           /* of the work, against the others' */
  guint64 head_start;    /* work that it gets before those after it get any, outside of its share */
  gboolean only_refutes; /* a solution of its own merely ends it */
} BwEntrant;

typedef struct
{
  BwOutcome outcome; /* BW_GAVE_UP for no verdict */
  const BwEntrant *winner;
  GArray *pushes;
  BwSubset subset;
} BwRaceResult;

/* With one thread, the finish depends on nothing but the limits. */
BwRaceResult bw_race (const BwTask *task, const BwEntrant *entrants, guint count, guint threads);
