/* The progress line: one line on standard error that says what a command is doing, and for how long
 * it has run.
 *
 * It appears only on a terminal, and only after the command has run for half a second. A separate
 * thread redraws it a few times a second. So these functions are cheap, and any thread may call
 * them as often as it likes. */
#pragma once

#include <stdio.h>

#include "formats/progress.h"

/* Sets the text of the line. */
void bw_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Sets the text, and returns a BwProgress for the caller to update. The line shows its percentage
 * until the text is set again. Do not free it. */
BwProgress *bw_show_progress_bar (const char *text);
/* Hides the line until that BwProgress is above zero. Use it while waiting for input from the user,
 * or from another program, which may be showing a progress line of its own. */
void bw_hide_progress_until_bar_moves (void);
/* Hides the line until its text is set again. */
void bw_hide_progress (void);
/* Hides the line for good, and ends its thread. */
void bw_end_progress (void);

/* Prints `prefix`, `text` and a line break to `stream`. If that may end up on the terminal, the
 * progress line is erased first. */
void bw_put_line (FILE *stream, const char *prefix, const char *text);
