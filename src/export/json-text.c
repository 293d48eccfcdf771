#include "export/json-text.h"

#include <string.h>

void
bw_json_append_escaped (GString *out, const char *text, const char *also)
{
  for (; *text; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (out, "\\%c", *text);
    else if (*text == '\n')
      g_string_append (out, "\\n");
    else if ((guchar) *text < ' ' || strchr (also, *text))
      g_string_append_printf (out, "\\u%04x", (guint) *text);
    else
      g_string_append_c (out, *text);
}

void
bw_json_append_string (GString *out, const char *text, const char *also)
{
  bw_json_append_escaped (g_string_append_c (out, '"'), text, also);
  g_string_append_c (out, '"');
}
