/* Whether a shorter solution bypasses the designer's, and where the two part.
 *
 * A recorded solution is often just clumsy, so two kinds of waste do not count: loops, which come
 * back to a position, and slips, which lose a push or two between two positions that both solutions
 * pass. What is saved besides must be at least four pushes, and a tenth of the solution. */
#pragma once

#include <stdatomic.h>

#include "boxes/map.h"

typedef enum
{
  BW_BRANCH_RECORDED,
  BW_BRANCH_SHORTCUT,
  BW_N_BRANCHES
} BwBranchId;

typedef struct
{
  char *lurd;
  guint pushes;
  guint fork; /* the moves that lead to the last position before the two part */
} BwBranch;

/* A value. At their forks, both have the boxes on the same cells. */
typedef struct
{
  BwBranch branches[BW_N_BRANCHES];
} BwComparison;

/* Both lines solve `map`, with their pushes in upper case. NULL unless `found` is a shortcut, or if
 * `cancel`, which may be NULL, is set. The shortcut's line has the pushes of `found`, in the order
 * of `recorded` for as long as that works. */
BwComparison *bw_comparison_new (const BwMap *map, const char *recorded, const char *found,
                                 const atomic_bool *cancel);
BwComparison *bw_comparison_ref (const BwComparison *comparison);
void bw_comparison_unref (BwComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwComparison, bw_comparison_unref)
