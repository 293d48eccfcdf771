/* Finds a verdict for each level of a collection. */
#pragma once

#include "analysis/subject.h"

typedef struct
{
  const BwAnalysisContext *context;
  BwSearch search;
  guint count, solved; /* levels to search, and those that have been */
} BwSolveAll;

/* Levels that have a verdict are not searched again. The findings get the others as they come. */
void bw_solve_all_start (BwSolveAll *self, const BwCollection *collection);
/* A sentence with the number of levels of each verdict. */
char *bw_solve_all_dup_counts (const BwSolveAll *self, const BwCollection *collection);
