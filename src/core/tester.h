/* Games that playtesters have reported. Each is one of a level's solutions, with its figures and
 * the tester's remarks in the notes. */
#pragma once

#include "core/level.h"

typedef struct
{
  gboolean has_solved, has_peeked;
  gboolean is_older;             /* it was played on another version of the level */
  char *time, *restarts, *undos; /* as reported; NULL where they were not */
  char *remarks;                 /* what the tester wrote into the report; may be empty */
} BwTesterGame;

/* FALSE for a solution that is from no report. */
gboolean bw_tester_game_read (const BwSolution *solution, BwTesterGame *game);
void bw_tester_game_clear (BwTesterGame *game);
/* The game that `tester` reports of `played`. `older_board` is that level as text, if the
 * designer's has changed since; else NULL. */
BwSolution bw_tester_game_make (const BwLevel *played, const char *tester, const char *older_board);
/* A text that is equal for two reports of one game, whatever became of its level in between, and
 * whatever the remarks are. */
char *bw_tester_game_dup_identity (const BwSolution *game);
/* Adds the lines of `remarks` that the game lacks. Returns whether there were any. */
gboolean bw_tester_game_add_remarks (BwSolution *game, const char *remarks);
/* The notes and comments of a report or of one of its games, less what the page wrote there. */
char *bw_report_dup_remarks (const BwTexts *texts);

/* The designer's own solution with the fewest pushes, or NULL. */
const BwSolution *bw_level_intended_solution (const BwLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTesterGame, bw_tester_game_clear)
