/* Measures the man's walks among boxes. A walker is for one thread at a time. */
#pragma once

#include "solver/state/puzzle.h"

enum
{
  /* Longer than any walk, and a few can be added without overflow. */
  BW_NO_WALK = G_MAXINT / 8
};

typedef struct BwWalker BwWalker;

/* Free it with g_free(). */
BwWalker *bw_walker_new (const BwPuzzle *puzzle, BwWorkCounter *counter);

/* Sets `lengths[i]` to the steps from `man` to `cells[i]`. The length is BW_NO_WALK if the cell
 * cannot be reached within `most` steps, or if the work counter is spent first. */
void bw_walker_measure (BwWalker *self, const BwBits *boxes, int man, const int *cells, int count,
                        int most, int *lengths);
/* The steps to where `push` begins; BW_NO_WALK also if the push cannot be made. */
int bw_walker_approach (BwWalker *self, const BwBits *boxes, int man, BwPush push, int most);
