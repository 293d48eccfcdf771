/* What a merge board can come to. Any two cells can merge, so only the number of items of each
 * level matters, and carrying pairs upwards as in binary addition is exact. */
#pragma once

#include "merge/board.h"

/* The functions here take boards whose top level is at most this. */
enum
{
  BW_MERGE_MAX_LEVEL = 30
};

/* An item of `level` or above, and a `score` or more; 0 asks for nothing. */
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
  int highest;
} BwMergeOutlook;

BwMergeOutlook bw_merge_outlook (const BwMergeBoard *board);
gboolean bw_merge_goal_is_met (const BwMergeBoard *board, BwMergeGoal goal);
/* Returns the fewest BwMergeSteps that meet the goal, or NULL if none do. For a goal of nothing,
 * they are all the merges that can be made. */
GArray *bw_merge_plan (const BwMergeBoard *board, BwMergeGoal goal);

static inline gboolean
bw_merge_goal_is_set (BwMergeGoal goal)
{
  return goal.level > 0 || goal.score > 0;
}
