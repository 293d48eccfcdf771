/* The position that a search is looking at. */
#pragma once

#include "solver/state/puzzle.h"

typedef struct
{
  const BwPuzzle *puzzle;
  BwBitGrid grid;
  BwWay way;
  gboolean is_partial; /* some boxes are lifted, so a slot may stay empty */

  BwBits *boxes, *open, *reach;
  BwPush *pushes; /* or pulls */
  int n_pushes;

  /* After bw_position_try(). */
  BwBits *next_boxes, *next_open, *next_reach;
  /* For freeze.c and corral.c. */
  BwBits *frozen, *unseen, *zone, *fence;
  int *cluster;
} BwPosition;

BwPosition *bw_position_new (const BwPuzzle *puzzle, BwWay way);
void bw_position_free (BwPosition *position);

/* Returns the first cell of the man's region, which stands for all of it. */
int bw_position_set (BwPosition *position, const BwBits *boxes, int man);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPosition, bw_position_free)
