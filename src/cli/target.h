/* The file that a command writes. `input` is what the command has read, or NULL. */
#pragma once

#include "cli/input.h"

/* Refuses to replace an input that was not read whole, unless --force was given. Each write checks
 * this; a command that works long before it writes also does so at its start. */
gboolean bw_target_check (const char *path, const BwInput *input, GError **error);
/* Whether writing to `path` replaces the file that was read. */
gboolean bw_target_is_input (const char *path, const BwInput *input);

/* Replaces the file, or writes to standard output. */
gboolean bw_target_write (const char *path, const BwInput *input, GBytes *bytes, GError **error);
/* The same, and then says the remarks. */
gboolean bw_target_write_remarked (const char *path, const BwInput *input, GBytes *bytes,
                                   char *const *remarks, GError **error);
/* The same, and says what the format left out. */
gboolean bw_target_write_levels (const char *path, const BwInput *input,
                                 const BwCollection *collection, const BwFormat *format,
                                 const char *encoding, GError **error);
/* The format that `name` gives or, if that is NULL, the path's extension. */
const BwFormat *bw_target_format (const char *path, const char *name, GError **error);
/* The same, for a command that writes other formats too; its errors list `names`. */
const BwFormat *bw_target_format_among (const char *path, const char *name, const char *names,
                                        GError **error);
