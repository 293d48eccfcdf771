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
BwFigures bw_line_measure (const char *line);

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

/* Its limits are on work, so a level always gets the same rating. A recorded solution counts only
 * where the fewest pushes are not found. `cancel` may be NULL; it makes the verdict unknown. */
BwRating bw_level_rate (const BwLevel *level, const atomic_bool *cancel);
