/* Connects a BwLevel of the merge kind with the rules in src/merge, which work on a BwMergeBoard.
 * It also defines the notation in which the moves of a merge game are stored. */
#pragma once

#include "core/play.h"
#include "merge/outlook.h"

/* Indices into a merge level's `settings`. A goal of 0 is not set, and at most one goal is set. */
typedef enum
{
  BW_MERGE_TOP,        /* the highest level that an item can have */
  BW_MERGE_GOAL_LEVEL, /* the level of the item to reach */
  BW_MERGE_GOAL_SCORE  /* the score to reach */
} BwMergeSetting;

/* One move of a merge game. Cells are numbered from 0, row by row. As text, `3+5,` merges the item
 * on cell 3 into that on cell 5, and `3-5,` moves it to the empty cell 5. */
typedef struct
{
  gboolean is_move;
  gint64 source, target;
} BwMergeCommand;

/* The next three return a new board, to free with bw_merge_board_free(). */

/* A board with the items of `map`, the given score, and the level's top level. Returns NULL and
 * sets `error` if the rules refuse the items or the score. */
BwMergeBoard *bw_merge_level_restore (const BwLevel *level, const BwMap *map, gint64 score,
                                      GError **error);
/* The board as it was designed, with a score of 0. */
BwMergeBoard *bw_merge_level_start (const BwLevel *level);
/* The board of the level's unfinished game or, if it has none, the board as it was designed. */
BwMergeBoard *bw_merge_level_resume (const BwLevel *level);

BwMergeGoal bw_merge_level_goal (const BwLevel *level);
/* Whether at least one merge has been made and the goal is met. A level with no goal is won when
 * nothing is left to merge. */
gboolean bw_merge_level_is_won (const BwLevel *level, const BwMergeBoard *board);

/* Plays `command` on `board`. A command that the rules refuse is no error: `result` gives the
 * reason. It returns FALSE and sets `error` only if the score would overflow. */
gboolean bw_merge_command_apply (BwMergeCommand command, BwMergeBoard *board, BwMergeResult *result,
                                 GError **error);
/* Appends the command as text. */
void bw_merge_command_append (BwMergeCommand command, GString *lurd);
/* Reads the command at `*lurd`, and advances `*lurd` past it. Returns FALSE, without advancing, at
 * the end of the text or if what follows is no command. */
gboolean bw_merge_command_take (const char **lurd, BwMergeCommand *command);

/* The `play` of bw_merge_kind. It continues the level's unfinished game, if there is one. It never
 * fails. Free the result with bw_play_free(). */
BwPlay *bw_merge_play_new (const BwLevel *level, GError **error);
