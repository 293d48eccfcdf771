/* What the verdict's solution says of the shown level: its figures, its difficulty, and whether it
 * is a shortcut past the recorded one. It follows every edit and every better solution. */
#pragma once

#include "analysis/level-verdict.h"
#include "assist/comparison.h"
#include "assist/difficulty.h"

typedef struct
{
  const BwLevelVerdict *verdict;
  BwSearch search;
  BwLevel *level;     /* that the rest is of */
  BwFinding *finding; /* likewise; NULL unless it has a solution */

  /* These are there at once. */
  guint pieces;
  BwFigures figures; /* zeros without a solution; only the moves, of a verdict without a search */

  /* These follow within a moment. Until then, those of an earlier solution of the map stay. */
  double difficulty;      /* negative where there is no estimate */
  BwComparison *shortcut; /* or NULL */
} BwAppraisal;

void bw_appraisal_clear (BwAppraisal *self);
/* Catches up with the verdict. */
void bw_appraisal_follow (BwAppraisal *self);
