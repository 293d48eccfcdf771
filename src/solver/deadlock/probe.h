/* A probe is a search over a few boxes, with all others lifted. If those few cannot all reach
 * targets, every position that contains them is lost. A probe can be reused, by one thread at a
 * time. */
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
  /* A position with all boxes on targets has been reached. */
  gboolean is_home;
} BwProbe;

BwProbe *bw_probe_new (const BwTask *task, BwWay way, BwWorkCounter *counter);
void bw_probe_free (BwProbe *probe);

/* Starts a new search from `boxes`, with the man on any of the cells in `men`. A box that leaves
 * `area` is lifted too. `area` may be NULL for the whole board; it is not copied, and must last
 * while the probe runs. */
void bw_probe_begin (BwProbe *probe, const BwBits *boxes, const int *men, guint n_men,
                     const BwBits *area);
/* Searches on. Returns BW_EXHAUSTED if the boxes are proven lost, BW_FOUND if they reach targets,
 * BW_GAVE_UP if the counter is spent, and BW_RUNNING once more than `limit` positions have been
 * seen in all. */
BwOutcome bw_probe_run (BwProbe *probe, gsize limit);
