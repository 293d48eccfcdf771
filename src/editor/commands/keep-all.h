/* Records the solver's solutions with all their levels. */
#pragma once

#include "editor/editor.h"

/* Shortens them as a job, and then takes one undo step. A level keeps what it has if that is as
 * short. */
void bw_command_keep_all_solutions (BwEditor *editor);
