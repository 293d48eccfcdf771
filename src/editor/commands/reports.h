/* Takes in what playtesters send back from an exported page. */
#pragma once

#include "editor/editor.h"

/* The open editor whose levels the report fits best; `editor` wins a tie. NULL if it is no report,
 * or if no editor has any of its levels. */
BwEditor *bw_report_find_editor (BwEditor *editor, const BwCollection *report);
/* Adds the games of a report to their levels, in one undo step. A level that is not found comes
 * back as a level of its own. */
void bw_command_take_report (BwEditor *editor, const BwCollection *report);
