/* Finds a verdict for each level of the collection, while the editor goes on. */
#pragma once

#include "app/model/editor.h"
#include "formats/progress.h"

typedef struct BwSolveAll BwSolveAll;

/* For the levels as they are now. Those that have a verdict are not searched again. */
BwSolveAll *bw_solve_all_new (BwEditor *editor);
/* On a worker. The editor's findings get the verdicts as they come, also if it is cancelled. */
void bw_solve_all_run (BwSolveAll *self, BwProgress *progress);
/* Back on the main thread: frees `self`, and returns a sentence with the counts. */
char *bw_solve_all_finish (BwSolveAll *self);
