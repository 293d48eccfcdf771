/* Tells archives and pictures, which users may open by mistake, from level files. */
#pragma once

#include <glib.h>

/* Fails if the bytes are an archive or a picture. The error says what to do with such a file, and
 * does not name it. */
gboolean bw_check_signature (const char *data, gsize size, GError **error);
