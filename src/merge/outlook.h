/* What can be reached on a merge board, worked out without a search. Any two cells can merge,
 * wherever they are, so only the number of items of each level matters. Merging pairs from the
 * lowest level up, like the carries of a binary addition, gives the exact answer. */
#pragma once

#include "merge/board.h"

/* The functions here take boards whose top level is at most this. */
enum
{
  BW_MERGE_MAX_LEVEL = 30
};

/* Asks for an item of at least `level`, and a score of at least `score`. A member that is 0 asks
 * for nothing. */
typedef struct
{
  int level;
  gint64 score;
} BwMergeGoal;

typedef struct
{
  int source, target;
} BwMergeStep;

typedef struct
{
  int merges; /* the most that can still be made */
  /* The highest level that an item can reach. */
  int highest;
} BwMergeOutlook;

BwMergeOutlook bw_merge_outlook (const BwMergeBoard *board);
gboolean bw_merge_goal_is_met (const BwMergeBoard *board, BwMergeGoal goal);
/* Returns a new array of the fewest BwMergeStep that meet the goal, or NULL if it cannot be met. If
 * the goal asks for nothing, the array has all merges that can be made. */
GArray *bw_merge_plan (const BwMergeBoard *board, BwMergeGoal goal);

static inline gboolean
bw_merge_goal_is_set (BwMergeGoal goal)
{
  return goal.level > 0 || goal.score > 0;
}
