/* Reading properties: the lines of the form `Key: value` in the notes of a level, a collection or a
 * solution. The caller frees what these functions return. */
#pragma once

#include <glib.h>

/* Returns all properties as a list of key, value, key, value, and so on. If a key occurs more than
 * once, only its first line is used. */
GStrv bw_notes_dup_properties (const char *notes);
/* Returns the value for `key`, whose letter case does not matter; or NULL if there is none. */
char *bw_notes_dup_value (const char *notes, const char *key);
