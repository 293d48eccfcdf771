/* What the designer does with a verdict. */
#pragma once

#include "analysis/summary.h"
#include "editor/editor.h"

BwSummary bw_editor_summarize (BwEditor *self);
void bw_editor_watch_verdict (BwEditor *self);
void bw_editor_keep_verdict (BwEditor *self);
/* Marks cells, such as those of a problem, or takes the marks off again. NULL stands for those that
 * make the level unsolvable. */
void bw_editor_toggle_faults (BwEditor *self, GArray *cells);
void bw_editor_back_to_winnable (BwEditor *self);
/* As a job of the document, which ends with a notice of the counts. */
void bw_editor_solve_all (BwEditor *self);
