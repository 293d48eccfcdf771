/* A search with most boxes lifted. If the rest cannot all reach targets, the position is lost. */
#pragma once

#include "solver/queue.h"
#include "solver/state/position.h"
#include "solver/state/transposition-table.h"
#include "solver/task.h"

typedef struct
{
  const BwPatterns *patterns;
  BwPosition *position;
  BwTranspositions table;
  BwQueue queue;
  const BwBits *area;
  gboolean is_home;
} BwProbe;

BwProbe *bw_probe_new (const BwTask *task, BwWay way, BwWorkCounter *counter);
void bw_probe_free (BwProbe *probe);

/* The man begins on any of `men`. A box that leaves `bounds`, unless that is NULL, is lifted too;
 * they are not copied. */
void bw_probe_begin (BwProbe *probe, const BwBits *boxes, const int *men, guint n_men,
                     const BwBits *area);
/* Goes on until it has seen more than `limit` positions. BW_EXHAUSTED proves the boxes lost. */
BwOutcome bw_probe_run (BwProbe *probe, gsize limit);
