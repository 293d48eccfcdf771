/* What the checks say of a level. */
#pragma once

#include "boxes/problem.h"

/* What a cell can be shown as, besides its content. */
typedef enum
{
  BW_MARK_HELD = 1 << 0,   /* the piece that the player picked up */
  BW_MARK_FAULT = 1 << 1,  /* takes part in a problem */
  BW_MARK_TARGET = 1 << 2, /* where that piece can go */
  BW_MARK_DEAD = 1 << 3,   /* no piece can get from here to where it is wanted */
  BW_MARK_REACH = 1 << 4,  /* where the player can walk */
} BwMark;

typedef struct
{
  GArray *problems; /* of BwProblem, errors first */
  char *tally;      /* such as boxes against slots */
  char *verdict;    /* how the level can be won, in a first line and details; or NULL */
  guint8 *marks;    /* BwMark bits for each cell, or NULL */
} BwCheckResult;

void bw_check_result_free (BwCheckResult *checks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwCheckResult, bw_check_result_free)
