#include "analysis/win-search.h"

#include "boxes/game.h"
#include "solver/solve.h"

/* Returns whether it found a solution. */
static gboolean
try_position (BwWinSearch *self, BwGame *game, guint position, const BwSolveOptions *options)
{
  g_autoptr (BwMap) map = bw_field_to_map (game->field);
  /* A game that is won needs no search. The solver would take it for a level that starts solved, in
   * which a box has to be pushed off its slot and back. */
  g_autoptr (BwAnswer) answer = bw_game_is_solved (game) ? NULL : bw_solve (map, options);

  if (answer && answer->verdict == BW_VERDICT_UNSOLVABLE)
    self->lost = position;
  if (answer && answer->verdict != BW_VERDICT_SOLVABLE)
    return FALSE;
  g_free (self->solution);
  self->solution =
      g_strdup_printf ("%.*s%s", (int) game->moves, self->lurd, answer ? answer->lurd : "");
  return TRUE;
}

void
bw_win_search_run (BwWinSearch *self, BwSolveOptions options)
{
  g_autoptr (BwGame) game = bw_game_new (self->level->map);
  g_autoptr (GArray) pushes = bw_pushes_new (self->level->map, self->lurd);
  guint low = self->first;
  guint high = self->last + 1;

  if (self->near)
    options.earlier[0] = (BwEarlier){ self->level->map, self->near };
  /* The steps of the bisection share the time. */
  options.seconds /= g_bit_storage (high - low);
  bw_game_play (game, self->lurd);
  while (low < high && !atomic_load (options.cancel))
    {
      guint middle = low + (high - low) / 2;

      bw_game_seek (game, middle > 0 ? bw_pushes_get (pushes, middle - 1).move + 1 : 0);
      if (try_position (self, game, middle, &options))
        low = middle + 1;
      else
        high = middle;
    }
}

void
bw_win_search_free (BwWinSearch *self)
{
  bw_level_unref (self->level);
  g_free (self->lurd);
  g_free (self->near);
  g_free (self->solution);
  g_free (self);
}
