/* A search that goes a step at a time, so that several can share a thread. */
#pragma once

#include "solver/task.h"

/* Some of the boxes that a way begins with: lost, even with the others lifted. */
typedef struct
{
  BwWay way;
  BwBits *boxes; /* NULL for none */
  BwBits *area;  /* of the probe that proved it */
} BwSubset;

static inline void
bw_subset_clear (BwSubset *subset)
{
  g_clear_pointer (&subset->boxes, g_free);
  g_clear_pointer (&subset->area, g_free);
}

typedef struct BwSolverSearch BwSolverSearch;

struct BwSolverSearch
{
  BwOutcome (*step) (BwSolverSearch *search);
  void (*clear) (BwSolverSearch *search); /* all but the search itself, which g_free() takes */
  BwWorkCounter counter;
  GArray *pushes;  /* of BwPush, once found; the caller takes them */
  BwSubset subset; /* of a proof that rests on a few boxes; the caller takes it too */
};

typedef enum
{
  BW_UNGUIDED,
  BW_GUIDED /* needs a table of distances */
} BwGuidance;

enum
{
  BW_N_APPROACHES = 6
};

/* `variant` is a BwGuidance for the bidirectional search, a BwAim for A*, an approach for the
 * features, and an earlier line for mending. */
BwSolverSearch *bw_bae_star_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_mending_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_subset_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_pattern_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_bidirectional_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_a_star_search_new (const BwTask *task, guint variant);
BwSolverSearch *bw_feature_search_new (const BwTask *task, guint variant);
