/* The figures of a solution, and an estimate of how hard a level is. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

typedef struct
{
  guint moves, pushes;
  guint box_lines;   /* runs of pushes of one box in one direction */
  guint box_changes; /* runs of pushes of one box */
} BwFigures;

/* `line` is legal LURD, with its pushes in upper case. */
BwFigures bw_lurd_measure (const char *lurd);

/* Without a solution, all but the verdict is 0. */
typedef struct
{
  BwVerdict verdict;
  BwFigures figures;
  gboolean optimal; /* the pushes are proven fewest */
  guint detour;     /* pushes beyond those that the boxes would need if none were in the way */
  guint positions;  /* that no simple deadlock rules out, counted up to a limit */
  double difficulty;
} BwRating;

/* By the solution of `answer`, if it has one. It takes some 10 to 50 ms. Of `limits` it takes the
 * memory and the cancel flag, which makes the verdict unknown. */
BwRating bw_answer_rate (const BwMap *map, const BwAnswer *answer, const BwSolveOptions *limits);
/* The same as if it had so many positions, which is far quicker; with 0 it counts them. */
BwRating bw_answer_rate_as (const BwMap *map, const BwAnswer *answer, guint positions,
                            const BwSolveOptions *limits);
/* It has limits on work, so a level gets the same rating unless the seconds or the memory of
 * `limits` cut it short. A recorded solution counts only where the fewest pushes are not found. */
BwRating bw_level_rate (const BwLevel *level, const BwSolveOptions *limits);
