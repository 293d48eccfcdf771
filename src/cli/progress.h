/* One line on standard error that says what a command is doing, and for how long it has run.
 *
 * It shows only on a terminal, and only once the run is no quick one. A thread of its own draws it,
 * so any thread may call these as often as it likes. */
#pragma once

#include <stdio.h>

#include "formats/progress.h"

void bw_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The line also has the percentage of what this returns, which is good until the next call. */
BwProgress *bw_show_progress_bar (const char *text);
/* For a wait on the user, or on another program that may have a line of its own. */
void bw_hide_progress_until_bar_moves (void);
void bw_hide_progress (void);
/* Hides it, and ends its thread. */
void bw_end_progress (void);

/* Prints a line, for which the progress makes way. */
void bw_put_line (FILE *stream, const char *prefix, const char *text);
