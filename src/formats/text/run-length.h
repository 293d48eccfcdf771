/* Run lengths with nested groups, as in `3#2(-#)`: for rows and for moves. */
#pragma once

#include <glib.h>

enum
{
  BW_MAX_NESTING = 32
};

/* Gives the length that `text` expands to, without expanding it; a huge one is capped. Fails with
 * BW_ERROR_DAMAGED for what is no run-length text, and with BW_ERROR_LIMIT for deep nesting. */
gboolean bw_run_length_measure (const char *text, gsize length, guint64 *expanded, GError **error);
/* Appends the expansion of a text that was measured. */
void bw_run_length_expand (const char *text, gsize length, GString *out);

/* Returns the moves in `text`, which may have white space and run lengths. */
char *bw_moves_parse (const char *text, GError **error);
