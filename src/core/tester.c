#include "core/tester.h"

#include <string.h>

#include "core/property.h"

static const char mark[] = "Boxwright playtest";

static gboolean
has_property (const BwTexts *texts, const char *key, const char *value)
{
  g_autofree char *found = bw_notes_dup_value (bw_texts_get (texts, BW_TEXT_NOTES), key);

  return g_strcmp0 (found, value) == 0;
}

gboolean
bw_texts_are_reported (const BwTexts *texts)
{
  return strstr (bw_texts_get (texts, BW_TEXT_NOTES), mark) && has_property (texts, "Report", mark);
}

gboolean
bw_tester_game_read (const BwSolution *solution, BwTesterGame *game)
{
  const char *notes = bw_texts_get (&solution->texts, BW_TEXT_NOTES);

  if (!bw_texts_are_reported (&solution->texts))
    return FALSE;
  /* A game that won and no longer does was played before an edit. */
  *game =
      (BwTesterGame){ solution->role == BW_ROLE_SOLUTION,
                      has_property (&solution->texts, "Version", "older")
                          || bw_solution_is_stale (solution),
                      bw_notes_dup_value (notes, "Time"), bw_notes_dup_value (notes, "Restarts"),
                      bw_notes_dup_value (notes, "Undos") };
  return TRUE;
}

void
bw_tester_game_clear (BwTesterGame *game)
{
  g_free (game->time);
  g_free (game->restarts);
  g_free (game->undos);
}

BwSolution
bw_tester_game_make (const BwLevel *played, const char *tester, const char *older_board)
{
  const BwSolution *moves = bw_level_best_solution (played, BW_BY_PUSHES);

  if (!moves && played->n_solutions > 0)
    moves = &played->solutions[played->n_solutions - 1];

  BwSolution game = bw_solution_make (moves && moves->solves ? BW_ROLE_SOLUTION : BW_ROLE_POSITION,
                                      tester, moves ? moves->line : "");
  g_autofree char *notes =
      g_strdup_printf ("Report: %s\n%s%s%s%s", mark, older_board ? "Version: older\n" : "",
                       bw_texts_get (&played->texts, BW_TEXT_NOTES), older_board ? "\n\n" : "",
                       older_board ? older_board : "");

  bw_texts_set (&game.texts, BW_TEXT_AUTHOR, tester);
  bw_texts_set (&game.texts, BW_TEXT_NOTES, notes);
  return game;
}

const BwSolution *
bw_level_intended_solution (const BwLevel *level)
{
  const BwSolution *best = NULL;

  for (guint i = 0; i < level->n_solutions; i++)
    {
      const BwSolution *next = &level->solutions[i];

      if (next->solves && !bw_texts_are_reported (&next->texts)
          && (!best || next->pushes < best->pushes
              || (next->pushes == best->pushes && next->moves < best->moves)))
        best = next;
    }
  return best;
}
