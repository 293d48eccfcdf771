/* What the checks say of a level. */
#pragma once

#include "boxes/problem.h"

/* What a cell can be shown as, besides its content. */
typedef enum
{
  BW_MARK_DEAD = 1 << 0,  /* no box gets from here to a slot */
  BW_MARK_FAULT = 1 << 1, /* takes part in a problem */
} BwMark;

typedef struct
{
  GArray *problems; /* of BwProblem, errors first */
  char *tally;      /* such as boxes against slots */
  guint8 *marks;    /* BwMark bits for each cell, or NULL */
} BwReport;

void bw_report_free (BwReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwReport, bw_report_free)
