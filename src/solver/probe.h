/* A short search with most boxes lifted. If the rest cannot all reach slots, the position is lost.
 */
#pragma once

#include "solver/position.h"
#include "solver/queue.h"
#include "solver/tree.h"

typedef struct
{
  BwPosition *position;
  BwTree tree;
  BwQueue queue;
} BwProbe;

BwProbe *bw_probe_new (const BwPuzzle *puzzle, BwMeter *meter);
void bw_probe_free (BwProbe *probe);

/* TRUE only with a proof, in at most `limit` positions. A box that leaves `bounds`, unless that is
 * NULL, is lifted too. */
gboolean bw_probe_is_lost (BwProbe *probe, const BwBits *boxes, int man, const BwBits *bounds,
                           gsize limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwProbe, bw_probe_free)
