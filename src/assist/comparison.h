/* Tells whether a shorter solution is a shortcut past the designer's recorded one, and where the
 * two diverge.
 *
 * A recorded solution is often just clumsy, so two kinds of waste do not count. A loop comes back
 * to an earlier position. A slip loses one or two pushes between two positions that both solutions
 * pass through. A shortcut must save at least four further pushes, and at least a tenth of the
 * recorded solution. */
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
  guint fork; /* the number of moves before the two solutions diverge */
} BwBranch;

/* Reference-counted and read-only. At their forks, both branches have the boxes on the same
 * cells. */
typedef struct
{
  BwBranch branches[BW_N_BRANCHES];
} BwComparison;

/* `recorded` and `found` are LURD strings that solve `map`, with their pushes in upper case.
 * Returns NULL if `found` is no shortcut, or if `cancel` is set; `cancel` may be NULL. The
 * shortcut's branch has the pushes of `found`, reordered to follow `recorded` for as long as
 * possible. */
BwComparison *bw_comparison_new (const BwMap *map, const char *recorded, const char *found,
                                 const atomic_bool *cancel);
BwComparison *bw_comparison_ref (const BwComparison *comparison);
void bw_comparison_unref (BwComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwComparison, bw_comparison_unref)
