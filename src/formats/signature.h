/* Files that are known by their first bytes, and are no level files. */
#pragma once

#include <glib.h>

/* Refuses an archive or a picture, with a cause that says what to do with it and names no file. */
gboolean bw_check_signature (const char *data, gsize size, GError **error);
