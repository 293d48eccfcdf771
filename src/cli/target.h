/* Writing a command's output file, and making sure that this destroys none of its input.
 *
 * `path` is the output, or "-" for standard output. `input` is what the command has read. `format`
 * is the level format of the output, or NULL if the output is not a level file. */
#pragma once

#include "cli/input.h"

/* Returns FALSE and sets `error` if writing to `path` would replace a file that the command reads.
 * The input itself may be replaced if all of it could be read and its format stays the same. With
 * --force, or if `input` is NULL, every path is allowed. */
gboolean bw_target_check (const char *path, const BwInput *input, const BwFormat *format,
                          GError **error);
/* Whether writing to `path` would replace the input file, even through a link. */
gboolean bw_target_is_input (const char *path, const BwInput *input);
/* Whether it would replace the input file in that file's own format, as a save does. */
gboolean bw_target_is_in_place (const char *path, const BwInput *input, const BwFormat *format);

/* Replaces the file with `bytes`, or writes them to standard output. Returns FALSE on failure. */
gboolean bw_target_write (const char *path, GBytes *bytes, GError **error);
/* Returns a new string with the output's name as messages show it. */
char *bw_target_dup_name (const char *path);
/* Prefixes the message of `*error` with that name. Returns FALSE. */
gboolean bw_target_prefix_error (const char *path, GError **error);
