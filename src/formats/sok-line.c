#include "formats/sok-line.h"

#include <string.h>

#include "formats/sok-moves.h"
#include "formats/text-board.h"
#include "formats/xsb-board.h"

enum
{
  SHORTEST_RULER = 3
};

static BwLine
skip_all (BwLine line, const char *characters)
{
  while (line.length > 0 && strchr (characters, *line.text))
    line = bw_line_skip (line, 1);
  return line;
}

gboolean
bw_sok_line_has_key (const BwLine *line, const char *key, BwLine *value)
{
  BwLine bare = bw_line_trim (*line);

  if (bare.length == 0 || g_ascii_tolower (*bare.text) != g_ascii_tolower (*key)
      || !bw_line_has_prefix (&bare, key))
    return FALSE;
  if (value)
    *value = bw_line_trim (bw_line_skip (bare, strlen (key)));
  return TRUE;
}

gboolean
bw_sok_line_is_property (const BwLine *line)
{
  gsize length = 0;

  while (length < line->length
         && (g_ascii_isalpha (line->text[length]) || strchr (" -_", line->text[length])))
    length++;
  return length > 0 && length + 1 < line->length && line->text[length] == ':';
}

gboolean
bw_sok_line_is_comment (const BwLine *line)
{
  return bw_sok_line_has_key (line, "::", NULL);
}

gboolean
bw_sok_line_is_remark (const BwLine *line)
{
  return bw_sok_line_has_key (line, ";", NULL);
}

gboolean
bw_sok_line_is_ruler (const BwLine *line)
{
  return line->length >= SHORTEST_RULER && skip_all (*line, "-=*#_~+ \t").length == 0;
}

const char *
bw_sok_line_other_game (const BwLine *line)
{
  static const char *const games[] = { "Hexoban", "Trioban", "Octoban", "Multiban" };
  BwLine value;

  if (bw_sok_line_has_key (line, "Game:", &value) || bw_sok_line_has_key (line, "Variant:", &value))
    for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
      if (bw_line_has_prefix (&value, games[i]))
        return games[i];
  return NULL;
}

gboolean
bw_sok_line_can_be_title (const BwLine *line)
{
  static const char *const keys[] = {
    "\\",    "Title:", "Author:",  "Collection:", "Game:",   "Variant:",   "Date:",
    "Time:", "Email:", "Comment:", "Copyright:",  "Solver:", "Optimizer:", "Description:",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (bw_sok_line_has_key (line, keys[i], NULL))
      return FALSE;
  return !bw_sok_line_is_ruler (line);
}

BwLine
bw_sok_line_title (const BwLine *line)
{
  BwLine title = bw_line_trim (*line);
  BwLine heading = skip_all (title, "#");

  if (bw_sok_line_has_key (line, ";", &title))
    return title;
  return bw_line_has_prefix (&heading, " ") ? bw_line_trim (heading) : title;
}

/* Such lines could make the file pass for XML or .bxa. */
static gboolean
suggests_other_format (const BwLine *line)
{
  return bw_sok_line_has_key (line, "<", NULL) || bw_line_has_prefix (line, "'[")
         || bw_line_is_row (line, &bw_bxa_dialect);
}

gboolean
bw_sok_line_needs_escape (const BwLine *line)
{
  BwLine text = skip_all (*line, "\\");
  BwLine unquoted = skip_all (text, "> \t");

  return bw_line_looks_like_row (&text, &bw_xsb_dialect)
         || bw_line_is_row (&unquoted, &bw_xsb_dialect) || bw_sok_moves_can_start (&text)
         || bw_line_is_fence (&text) || bw_sok_line_is_comment (&text)
         || bw_sok_line_has_key (&text, "Title:", NULL)
         || bw_sok_line_has_key (&text, "Author:", NULL)
         || bw_sok_line_has_key (&text, "Collection:", NULL) || bw_sok_line_other_game (&text)
         || suggests_other_format (&text);
}

BwLine
bw_sok_line_unescape (const BwLine *line)
{
  return line->length > 0 && *line->text == '\\' && bw_sok_line_needs_escape (line)
             ? bw_line_skip (*line, 1)
             : *line;
}
