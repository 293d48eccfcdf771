/* Strings in the JSON that is written by hand. */
#pragma once

#include <glib.h>

/* Without the quotes. `also` has more ASCII characters to escape. */
void bw_json_append_escaped (GString *out, const char *text, const char *also);
void bw_json_append_string (GString *out, const char *text, const char *also);
