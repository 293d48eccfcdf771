/* Text as the user's terminal takes it. */
#pragma once

#include <glib.h>

static inline char *bw_dup_in_charset (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

static inline char *
bw_dup_in_charset (const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  const char *charset = NULL;
  /* ASCII means that no locale was chosen, and UTF-8 serves best then. */
  gboolean as_it_is = g_get_charset (&charset) || g_str_has_prefix (charset, "ANSI_X3.4");
  char *local =
      as_it_is ? NULL : g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  return local ? local : g_steal_pointer (&text);
}
