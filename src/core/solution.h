/* Moves that are kept with a level: a solution, or a saved position. */
#pragma once

#include "core/texts.h"

typedef enum
{
  BW_ROLE_SOLUTION,
  BW_ROLE_POSITION
} BwRole;

typedef struct
{
  BwRole role;
  BwTexts texts;
  GRefString *lurd; /* the moves, in the notation of the level's kind */
  guint redo;       /* how many moves at the line's end lie past the current position */

  /* What the line does on the level's present map. A solution that does not solve is stale. */
  gboolean solves;
  guint moves, pushes;
} BwSolution;

BwSolution bw_solution_make (BwRole role, const char *title, const char *lurd);
BwSolution bw_solution_copy (const BwSolution *solution);
void bw_solution_clear (BwSolution *solution);
gboolean bw_solution_equal (const BwSolution *a, const BwSolution *b);
void bw_solution_set_lurd (BwSolution *solution, const char *lurd);

static inline gboolean
bw_solution_is_stale (const BwSolution *solution)
{
  return solution->role == BW_ROLE_SOLUTION && !solution->solves;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwSolution, bw_solution_clear)
