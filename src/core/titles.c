#include "core/titles.h"

#include <string.h>

const char *
bw_level_caption (const BwLevel *level)
{
  const char *title = bw_level_title (level);
  const char *digits = title + (*title == '#');
  const char *end = digits;

  while (g_unichar_isdigit (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return end > digits && !end[*end == '.'] ? "" : title;
}

char *
bw_title_from_pattern (const char *pattern, const char *title, guint number)
{
  static const char old_title[] = "{title}";
  g_autoptr (GString) text = g_string_new (NULL);

  while (*pattern)
    {
      gsize digits = *pattern == '{' ? strspn (pattern + 1, "n") : 0;

      if (digits > 0 && pattern[digits + 1] == '}')
        {
          g_string_append_printf (text, "%0*u", (int) digits, number);
          pattern += digits + 2;
        }
      else if (g_str_has_prefix (pattern, old_title))
        {
          g_string_append (text, title);
          pattern += strlen (old_title);
        }
      else
        g_string_append_c (text, *pattern++);
    }
  return bw_text_clean (BW_TEXT_TITLE, text->str);
}
