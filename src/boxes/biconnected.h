/* The blocks of a floor: the parts that stay in one piece whichever cell is taken away. */
#pragma once

#include "boxes/field.h"

/* One for each cell: when the search came to it, and the block of the step that led there. */
typedef struct
{
  int order, block;
} BwLoops;

/* Of the `open` cells that are connected with the man's. */
BwLoops *bw_loops_new (const BwField *field, const guint8 *open);

static inline void
bw_loops_free (BwLoops *loops)
{
  g_free (loops);
}

/* Whether a walk leads from `a` to `b`, two open neighbours of `cell`, without crossing it. */
static inline gboolean
bw_loops_join (const BwLoops *loops, int cell, int a, int b)
{
  return loops[loops[a].order > loops[cell].order ? a : cell].block
         == loops[loops[b].order > loops[cell].order ? b : cell].block;
}
