/* Converting text to the character set of the user's locale, for printing. */
#pragma once

#include <glib.h>

/* Formats like g_strdup_vprintf(), and converts the result from UTF-8 to the locale's character
 * set. A character that the set lacks becomes "?". The caller frees the result. */
static inline char *bw_dup_in_charset (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

static inline char *
bw_dup_in_charset (const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  const char *charset = NULL;
  /* If the character set is ASCII, no locale was chosen, and the terminal most likely
   * takes UTF-8. */
  gboolean as_it_is = g_get_charset (&charset) || g_str_has_prefix (charset, "ANSI_X3.4");
  char *local =
      as_it_is ? NULL : g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  return local ? local : g_steal_pointer (&text);
}
