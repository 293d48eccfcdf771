/* Answers that are put together outside the solver. */
#pragma once

#include "core/level.h"
#include "solver/solve.h"

/* Of a line that has been replayed. Its bound is the one push that every solution has. */
BwAnswer *bw_answer_new_solvable (const char *lurd, guint moves, guint pushes);
BwAnswer *bw_answer_copy (const BwAnswer *answer);
void bw_answer_set_lurd (BwAnswer *answer, const char *lurd, guint moves, guint pushes);
/* Takes in a proven bound on the pushes, which may prove them to be the fewest. */
void bw_answer_raise_bound (BwAnswer *answer, guint at_least);
/* Of two that have a line; the other measure breaks a tie. */
gboolean bw_answer_is_shorter (const BwAnswer *a, const BwAnswer *b, BwMeasure measure);
