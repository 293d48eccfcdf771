#include "formats/unwrap.h"

#include <string.h>

#include "formats/markup.h"
#include "formats/sok-moves.h"
#include "formats/text-board.h"
#include "formats/xsb-board.h"

enum
{
  SHORTEST_ROW = 3,
  FIRST_WIDE = 0xff01,
  LAST_WIDE = 0xff5e
};

/* How any wrapping starts. The last three bytes lead full-width characters and wide spaces. */
#define WRAPPERS "[<&`{}\"'\xef\xe3\xe2"
/* Stands for a tag that parts a board from its neighbours. Decoding leaves none in a text. */
#define FRAME "\f"

static gboolean
has_wrapper (const BwLine *line)
{
  for (gsize i = 0; i < line->length; i++)
    if (!g_ascii_isalnum (line->text[i]) && strchr (WRAPPERS, line->text[i]))
      return TRUE;
  return FALSE;
}

static gboolean
is_row (const BwLine *line)
{
  return bw_line_is_row (line, &bw_xsb_dialect) || bw_line_is_row (line, &bw_bxa_dialect);
}

/* Of Markdown, wikis and the long strings of programs. */
static gsize
measure_fence (const BwLine *rest, gboolean starts_line)
{
  static const char *const fences[] = { "\"\"\"", "'''", "{{{", "}}}", "{code}", "{noformat}" };
  gsize length = 0;

  while (length < rest->length && rest->text[length] == '`')
    length++;
  /* The name of a language can follow. */
  if (length >= 3 && starts_line && length < rest->length && g_ascii_isalpha (rest->text[length])
      && !memchr (rest->text, '#', rest->length) && rest->text[rest->length - 1] != '`')
    return rest->length;
  for (gsize i = 0; length == 0 && i < G_N_ELEMENTS (fences); i++)
    if (*rest->text == *fences[i] && bw_line_has_prefix (rest, fences[i]))
      length = strlen (fences[i]);
  return length;
}

/* With a FRAME or an LF for each tag that parts the line. */
static void
strip_tags (const BwLine *line, GString *out)
{
  const char *end = line->text + line->length;

  g_string_truncate (out, 0);
  for (BwLine rest = *line; rest.length > 0;)
    {
      BwTag tag = bw_markup_tag (rest.text, end);
      gsize length = tag.kind ? tag.length : measure_fence (&rest, out->len == 0);

      if (length == 0 && (length = bw_markup_take_entity (rest.text, end, out)) == 0)
        g_string_append_len (out, rest.text, (gssize) (length = 1));
      else if (tag.kind == BW_TAG_BREAK)
        g_string_append (out, length < rest.length ? "\n" : "");
      else if (tag.kind != BW_TAG_STYLE && *rest.text != '&')
        g_string_append (out, FRAME);
      rest = bw_line_skip (rest, length);
    }
}

/* Prose keeps its full-width characters. */
static void
append_narrowed (GString *out, const char *text, gsize length)
{
  gsize start = out->len;

  for (const char *at = text; at < text + length; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (character >= FIRST_WIDE && character <= LAST_WIDE)
        character = character - FIRST_WIDE + '!';
      g_string_append_unichar (out,
                               character > '~' && g_unichar_isspace (character) ? ' ' : character);
    }

  BwLine narrow = bw_line_from_string (out->str + start);

  if (bw_line_trim (narrow).length > 0 && !bw_line_looks_like_row (&narrow, &bw_xsb_dialect)
      && !is_row (&narrow) && !bw_sok_moves_can_start (&narrow))
    g_string_append_len (g_string_truncate (out, start), text, (gssize) length);
}

typedef struct
{
  GString *stripped, *text; /* the second has the result, which may be several lines */
  guint n_rows, n_parts;    /* that are not blank */
} Plain;

static Plain
plain_make (void)
{
  return (Plain){ g_string_new (NULL), g_string_new (NULL) };
}

static void
plain_clear (Plain *plain)
{
  g_string_free (plain->stripped, TRUE);
  g_string_free (plain->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plain, plain_clear)

static void
join_parts (Plain *plain, const char *frame)
{
  g_string_truncate (plain->text, 0);
  plain->n_rows = plain->n_parts = 0;
  for (const char *at = plain->stripped->str; *at; at += *at != '\0')
    {
      gsize length = strcspn (at, FRAME "\n");
      gsize start = plain->text->len;

      append_narrowed (plain->text, at, length);

      BwLine part = bw_line_trim (bw_line_from_string (plain->text->str + start));

      plain->n_parts += part.length > 0;
      if (part.length >= SHORTEST_ROW && is_row (&part))
        plain->n_rows += strchr (part.text, '|') ? 2 : 1;
      at += length;
      g_string_append (plain->text, *at == '\n' ? "\n" : *at ? frame : "");
    }
}

/* Returns whether that changed anything. */
static gboolean
unwrap_line (const BwLine *line, Plain *plain)
{
  /* In moves, `[u]` is a jump. */
  if (!has_wrapper (line) || *line->text == '\\' || bw_sok_moves_can_start (line))
    return FALSE;
  strip_tags (line, plain->stripped);
  join_parts (plain, "\n\n");

  const char *stripped = plain->stripped->str + strspn (plain->stripped->str, " \t");
  gboolean is_framed_row = plain->n_rows == 1 && plain->n_parts == 1 && *stripped == *FRAME
                           && g_str_has_suffix (stripped, FRAME);

  if (plain->n_rows == 0 || is_framed_row)
    join_parts (plain, "");
  return plain->text->len != line->length
         || memcmp (plain->text->str, line->text, line->length) != 0;
}

gboolean
bw_line_hides_row (const BwLine *line)
{
  if (!has_wrapper (line))
    return FALSE;

  g_auto (Plain) plain = plain_make ();

  return unwrap_line (line, &plain) && plain.n_rows > 0;
}

/* Our writers put a user's text after these, as it is. */
static gboolean
is_users_text (const BwLine *line)
{
  static const char *const keys[] = { ";",         "::",         "' ",         "'[",
                                      "!",         "Title:",     "Author:",    "Solution [",
                                      "Solution,", "Snapshot [", "Collection:" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (*line->text == *keys[i] && bw_line_has_prefix (line, keys[i]))
      return TRUE;
  return FALSE;
}

/* The one that has `at`, which may be its LF. */
static BwLine
find_line (const BwBuffer *text, const char *at)
{
  BwLine line = { at };

  while (at > text->data && at[-1] != '\n')
    at--;
  bw_scanner_next_line (&(BwScanner){ .at = at, .end = text->data + text->size }, &line);
  return line;
}

static gboolean
has_row_at (const BwBuffer *text, const char *at)
{
  BwLine line = find_line (text, at);

  return is_row (&line) || (line.length > 0 && !is_users_text (&line) && bw_line_hides_row (&line));
}

static gboolean
has_wrapped_board (const BwBuffer *text)
{
  g_auto (Plain) plain = plain_make ();

  for (const char *at = text->data; (at = strpbrk (at, WRAPPERS));)
    {
      BwLine line = find_line (text, at);

      at += strcspn (at, "\n");
      if (is_users_text (&line) || !unwrap_line (&line, &plain)
          || (plain.n_rows == 0 && plain.n_parts > 0))
        continue;
      if (plain.n_rows > 1 || (line.text > text->data && has_row_at (text, line.text - 1))
          || (*at && has_row_at (text, at + 1)))
        return TRUE;
    }
  return FALSE;
}

GArray *
bw_text_unwrap (BwBuffer *text)
{
  if (!has_wrapped_board (text))
    return NULL;

  BwScanner scanner = { .at = text->data, .end = text->data + text->size };
  GArray *origins = g_array_new (FALSE, FALSE, sizeof (BwPlace));
  GString *out = g_string_sized_new (text->size);
  g_auto (Plain) plain = plain_make ();
  BwLine line;

  while (bw_scanner_next_line (&scanner, &line))
    {
      BwPlace origin = { line.number, !unwrap_line (&line, &plain) };
      BwLine result = origin.column ? line : bw_line_from_string (plain.text->str);

      bw_line_append (&result, out);
      for (gsize i = 0; i <= result.length; i++)
        if (i == result.length || result.text[i] == '\n')
          g_array_append_val (origins, origin);
    }
  g_free (text->data);
  text->size = out->len;
  text->data = g_string_free (out, FALSE);
  return origins;
}
