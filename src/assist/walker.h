/* Measures the man's walks among boxes. */
#pragma once

#include "solver/state/puzzle.h"

enum
{
  /* Longer than any walk, and a few can be added without overflow. */
  BW_NO_WALK = G_MAXINT / 8
};

typedef struct BwWalker BwWalker;

BwWalker *bw_walker_new (const BwPuzzle *puzzle, BwWorkCounter *counter);
void bw_walker_free (BwWalker *self);

/* Fills in the steps from `man` to each of the cells, or BW_NO_WALK if that is more than `most` or
 * the meter is spent first. */
void bw_walker_measure (BwWalker *self, const BwBits *boxes, int man, const int *cells, int count,
                        int most, int *lengths);
/* The steps to where `push` begins; BW_NO_WALK also if the push cannot be made. */
int bw_walker_approach (BwWalker *self, const BwBits *boxes, int man, BwPush push, int most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwWalker, bw_walker_free)
