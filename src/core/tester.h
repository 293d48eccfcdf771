/* Games that playtesters have reported. Each is one of a level's solutions, with its figures in the
 * notes. */
#pragma once

#include "core/level.h"

typedef struct
{
  gboolean has_solved;
  gboolean is_older;             /* it was played on another version of the level */
  char *time, *restarts, *undos; /* as reported; NULL where they were not */
} BwTesterGame;

/* Whether these are the texts of a report, or of a game from one. */
gboolean bw_texts_are_reported (const BwTexts *texts);
/* FALSE for a solution that is from no report. */
gboolean bw_tester_game_read (const BwSolution *solution, BwTesterGame *game);
void bw_tester_game_clear (BwTesterGame *game);
/* The game that `tester` reports of `played`. `older_board` is that level as text, if the
 * designer's has changed since; else NULL. */
BwSolution bw_tester_game_make (const BwLevel *played, const char *tester, const char *older_board);

/* The designer's own solution with the fewest pushes, or NULL. */
const BwSolution *bw_level_intended_solution (const BwLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTesterGame, bw_tester_game_clear)
