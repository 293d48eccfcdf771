/* The `Key: value` lines among notes. */
#pragma once

#include <glib.h>

/* Returns keys and values in turn. Of equal keys, the first counts. */
GStrv bw_notes_dup_properties (const char *notes);
/* The key matches in any letter case. NULL if there is none. */
char *bw_notes_dup_value (const char *notes, const char *key);
