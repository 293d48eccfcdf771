/* A search that goes a step at a time, so that several can share a thread. */
#pragma once

#include "solver/task.h"

/* Some of the boxes that a way begins with: lost, even with the others lifted. */
typedef struct
{
  BwWay way;
  BwBits *boxes;  /* NULL for none */
  BwBits *bounds; /* of the probe that proved it */
} BwPart;

static inline void
bw_part_clear (BwPart *part)
{
  g_clear_pointer (&part->boxes, g_free);
  g_clear_pointer (&part->bounds, g_free);
}

typedef struct BwSearch BwSearch;

struct BwSearch
{
  BwOutcome (*step) (BwSearch *search);
  void (*clear) (BwSearch *search); /* all but the search itself, which g_free() takes */
  BwWorkCounter counter;
  GArray *pushes; /* of BwPush, once found; the caller takes them */
  BwPart part;    /* of a proof that rests on a few boxes; the caller takes it too */
};

typedef enum
{
  BW_PLAIN,
  BW_GUIDED /* needs a table of distances */
} BwGuidance;

enum
{
  BW_N_APPROACHES = 6
};

/* `variant` is a BwGuidance for the bidirectional search, a BwAim for A*, an approach for the
 * features, and an earlier line for mending. */
BwSearch *bw_fewest_pushes_search_new (const BwTask *task, guint variant);
BwSearch *bw_mending_search_new (const BwTask *task, guint variant);
BwSearch *bw_part_search_new (const BwTask *task, guint variant);
BwSearch *bw_pattern_search_new (const BwTask *task, guint variant);
BwSearch *bw_bidirectional_search_new (const BwTask *task, guint variant);
BwSearch *bw_a_star_search_new (const BwTask *task, guint variant);
BwSearch *bw_feature_search_new (const BwTask *task, guint variant);
