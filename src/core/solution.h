/* A string of moves that is stored with a level: a solution, or a saved position.
 *
 * A BwSolution is passed by value but owns its strings. Copy it with bw_solution_copy(), and
 * release each one that you made or copied with bw_solution_clear(). */
#pragma once

#include "core/texts.h"

typedef enum
{
  BW_ROLE_SOLUTION, /* the moves are meant to solve the level */
  BW_ROLE_POSITION  /* the moves are an unfinished game */
} BwSolutionRole;

typedef struct
{
  BwSolutionRole role;
  BwTexts texts;
  GRefString *lurd; /* the moves, in the notation of the level's kind */
  guint redo;       /* how many moves at the end had been undone when the position was saved */

  /* What the moves do on the level's current map. The kind's `replay` fills these in. */
  gboolean solves;
  guint moves, pushes;
} BwSolution;

/* Copies both strings. `title` may be NULL. The result has not been replayed yet. */
BwSolution bw_solution_make (BwSolutionRole role, const char *title, const char *lurd);
BwSolution bw_solution_copy (const BwSolution *solution);
void bw_solution_clear (BwSolution *solution);
/* Compares what files store, and not the results of the replay. */
gboolean bw_solution_equal (const BwSolution *a, const BwSolution *b);
/* Replaces the moves with a copy of `lurd`. It does not replay them. */
void bw_solution_set_lurd (BwSolution *solution, const char *lurd);

/* A solution is stale if it does not solve the level, usually because the level was edited. */
static inline gboolean
bw_solution_is_stale (const BwSolution *solution)
{
  return solution->role == BW_ROLE_SOLUTION && !solution->solves;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwSolution, bw_solution_clear)
