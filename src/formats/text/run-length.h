/* Run-length encoding of rows and moves. A count repeats the next character, or the next group in
 * parentheses: `3#2(-#)` is `###-#-#`. */
#pragma once

#include <glib.h>

enum
{
  BW_MAX_NESTING = 32
};

/* Sets `expanded` to the length that `text` expands to, at most G_MAXINT32, without expanding it.
 * Fails with BW_ERROR_DAMAGED if the text is malformed, and with BW_ERROR_LIMIT if its groups are
 * nested too deeply. */
gboolean bw_run_length_measure (const char *text, gsize length, guint64 *expanded, GError **error);
/* Appends the expanded text to `out`. bw_run_length_measure() must have accepted it. */
void bw_run_length_expand (const char *text, gsize length, GString *out);

/* Returns the moves in `text`, with white space removed and run lengths expanded. The caller frees
 * them. Fails on any other character, and on too many moves. */
char *bw_moves_parse (const char *text, GError **error);
