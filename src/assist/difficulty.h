/* The figures of a solution, and an estimate of how hard a level is; docs/collections.md has the
 * formula. Any thread may call these functions. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

typedef struct
{
  guint moves, pushes;
  guint box_lines;   /* runs of pushes of one box in one direction */
  guint box_changes; /* runs of pushes of one box */
} BwFigures;

/* `lurd` must be legal LURD, with its pushes in upper case. */
BwFigures bw_lurd_measure (const char *lurd);

/* Without a solution, all but the verdict is 0. */
typedef struct
{
  BwVerdict verdict;
  BwFigures figures;
  gboolean optimal; /* the pushes are proven fewest */
  guint detour;     /* pushes beyond those that the boxes would need if none were in the way */
  guint positions;  /* reachable positions with no simple deadlock, counted up to a limit */
  double difficulty;
} BwRating;

/* Rates `map` by the solution in `answer`, if there is one, in some 10 to 50 ms. Only the memory
 * and the cancel flag of `limits` are used. After a cancel, the verdict is unknown.
 *
 * Pass 0 for `positions` to have them counted. Any other number is taken as their count, which is
 * far quicker. */
BwRating bw_answer_rate (const BwMap *map, const BwAnswer *answer, guint positions,
                         const BwSolveOptions *limits);
/* Solves the level and rates it. The searches have fixed limits on work, so a level always gets the
 * same rating unless the seconds or the memory of `limits` run out first. A recorded solution is
 * used only if the fewest pushes cannot be proven. */
BwRating bw_level_rate (const BwLevel *level, const BwSolveOptions *limits);
