/* The commands that start the solver, or act on its verdict. */
#pragma once

#include "analysis/summary.h"
#include "editor/action.h"

extern const BwAction bw_solver_actions[];

/* The verdict in words, with the commands to offer for it. The caller clears the result. */
BwSummary bw_verdict_summarize (BwEditor *editor);
/* Marks cells on the board, such as those of a problem, or takes the same marks off again. */
void bw_command_toggle_faults (BwEditor *editor, GArray *cells);
