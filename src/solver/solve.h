/* Whether a box level can be solved, and how. */
#pragma once

#include "solver/options.h"

typedef enum
{
  BW_VERDICT_UNKNOWN,
  BW_VERDICT_SOLVABLE,  /* the core has replayed the solution */
  BW_VERDICT_UNSOLVABLE /* by a check, or a complete search */
} BwVerdict;

typedef struct
{
  BwVerdict verdict;
  char *lurd; /* LURD, or NULL */
  guint moves, pushes;
  gboolean optimal; /* proven fewest: moves if that was the aim, and else pushes */
  /* For scripts; NULL if solvable. Unsolvable: a check's code, "no-matching", "stuck-boxes",
   * "unfillable-slots" or "exhausted". Unknown: "time-limit", "memory-limit", "work-limit",
   * "cancelled" or "gave-up". */
  const char *reason;
  char *message; /* the reason as a translated sentence */
  GArray *cells; /* of BwPoint: the boxes or cells at fault, if any */
  double seconds;
  guint64 work;   /* in the units of the limit */
  guint at_least; /* no solution has fewer pushes; it means nothing if there is none */
} BwAnswer;

/* Blocks until it has a verdict or meets a limit. Any thread may call it. */
BwAnswer *bw_solve (const BwMap *map, const BwSolveOptions *options);
void bw_answer_free (BwAnswer *answer);
/* "solvable", "unsolvable" or "unknown". */
const char *bw_verdict_name (BwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwAnswer, bw_answer_free)
