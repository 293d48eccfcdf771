/* What the checks say of a level. */
#pragma once

#include "boxes/problem.h"

/* What a cell can be shown as, besides its content. */
typedef enum
{
  BW_MARK_HELD = 1 << 0,   /* the piece that the player picked up */
  BW_MARK_FAULT = 1 << 1,  /* takes part in a problem */
  BW_MARK_TARGET = 1 << 2, /* where that piece can go */
} BwMark;

typedef struct
{
  GArray *problems; /* of BwProblem, errors first */
  char *tally;      /* such as boxes against slots */
  char *verdict;    /* how the level can be won, in a first line and details; or NULL */
} BwReport;

void bw_report_free (BwReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwReport, bw_report_free)
