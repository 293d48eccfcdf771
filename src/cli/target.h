/* The file that a command writes. `input` is what the command has read, or NULL. */
#pragma once

#include "cli/input.h"

/* Unless --force was given, it refuses to replace a file that the command reads. The exception is
 * the input, if that was read whole and is written in its own format. `format` is NULL for an
 * output that is no level file. */
gboolean bw_target_check (const char *path, const BwInput *input, const BwFormat *format,
                          GError **error);
/* Whether writing to `path` replaces the file that was read. */
gboolean bw_target_is_input (const char *path, const BwInput *input);
/* Whether it does so in that file's own format, as a save would. */
gboolean bw_target_is_in_place (const char *path, const BwInput *input, const BwFormat *format);

/* Replaces the file, or writes to standard output. */
gboolean bw_target_write (const char *path, GBytes *bytes, GError **error);
/* For messages. */
char *bw_target_dup_name (const char *path);
/* Puts the name before the error, and returns FALSE. */
gboolean bw_target_locate (const char *path, GError **error);
