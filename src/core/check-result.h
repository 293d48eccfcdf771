/* The result of checking a level: its problems, a summary, and the cells to highlight. The `check`
 * function of the level's BwKind makes it. */
#pragma once

#include "boxes/problem.h"

/* Highlights that are drawn over a cell. A cell can have several. */
typedef enum
{
  BW_MARK_HELD = 1 << 0,   /* the player has picked up the piece on this cell */
  BW_MARK_FAULT = 1 << 1,  /* the cell is part of a problem or a deadlock */
  BW_MARK_TARGET = 1 << 2, /* the piece that was picked up can go here */
  BW_MARK_DEAD = 1 << 3,   /* a box on this cell could never reach a slot */
  BW_MARK_REACH = 1 << 4,  /* the man can walk here */
} BwMark;

/* Owns all its fields. The texts are translated. */
typedef struct
{
  GArray *problems; /* of BwProblem, with the errors before the warnings */
  char *tally;      /* a line of counts for the status bar, such as "Boxes: 3 · Slots: 3" */
  /* How the level can be won: a headline, and details on further lines. NULL if the check alone
   * cannot tell, as with box levels, which need the solver. */
  char *verdict;
  guint8 *marks; /* a byte of BwMark bits for each cell of the map, or NULL */
} BwCheckResult;

void bw_check_result_free (BwCheckResult *checks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwCheckResult, bw_check_result_free)
