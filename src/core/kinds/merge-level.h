/* A merge board as a level: from the level's map and settings to the rules, and back. */
#pragma once

#include "core/play.h"
#include "merge/outlook.h"

/* Indices of a merge level's settings. */
typedef enum
{
  BW_MERGE_TOP,
  BW_MERGE_GOAL_LEVEL,
  BW_MERGE_GOAL_SCORE
} BwMergeSetting;

/* One command of a line, written `3+5,` for a merge and `3-5,` for a move. */
typedef struct
{
  gboolean is_move;
  gint64 source, target;
} BwMergeCommand;

/* Restores `map` with the level's top level. */
BwMergeBoard *bw_merge_level_restore (const BwLevel *level, const BwMap *map, gint64 score,
                                      GError **error);
BwMergeBoard *bw_merge_level_start (const BwLevel *level);
/* The game in progress, or else the start. */
BwMergeBoard *bw_merge_level_resume (const BwLevel *level);
BwMergeGoal bw_merge_level_goal (const BwLevel *level);
/* After a merge, the goal is met; or, with no goal, nothing is left to merge. */
gboolean bw_merge_level_is_won (const BwLevel *level, const BwMergeBoard *board);

gboolean bw_merge_command_apply (BwMergeCommand command, BwMergeBoard *board, BwMergeResult *result,
                                 GError **error);
void bw_merge_command_append (BwMergeCommand command, GString *lurd);
/* Reads the command at `*line`, and moves past it. */
gboolean bw_merge_command_take (const char **lurd, BwMergeCommand *command);

BwPlay *bw_merge_play_new (const BwLevel *level, GError **error);
