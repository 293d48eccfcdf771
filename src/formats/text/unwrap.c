#include "formats/text/unwrap.h"

#include <string.h>

#include "formats/sok/sok-moves.h"
#include "formats/sok/xsb-board.h"
#include "formats/text/html.h"
#include "formats/text/markup.h"
#include "formats/text/text-board.h"

enum
{
  SHORTEST_ROW = 3,
  DEEPEST_NESTING = 32, /* how many open tags are searched for the match of an end tag */
  FIRST_WIDE = 0xff01,
  LAST_WIDE = 0xff5e
};

/* The bytes that a wrapping can start with. The last three are the first bytes, in UTF-8, of
 * full-width characters and wide spaces. */
#define WRAPPERS "[<&`{}\"'\xef\xe3\xe2"
/* Marks the place of a tag that separates a board from the text around it. A form feed is safe for
 * this, because bw_text_decode() leaves none in a text. */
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

/* Returns the length of the fence at the start of `rest`, or 0. Fences are those of Markdown and
 * wikis, and the triple quotes of programs. */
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

/* Sets `out` to the line with its entities decoded and its tags removed. `<br>` becomes an LF, a
 * style tag becomes nothing, and any other tag or fence becomes FRAME. */
static void
strip_tags (const BwLine *line, GString *out)
{
  const char *end = line->text + line->length;

  g_string_truncate (out, 0);
  for (BwLine rest = *line; rest.length > 0;)
    {
      BwTag tag = bw_markup_tag (rest.text, end);
      gsize length = tag.kind ? tag.length : measure_fence (&rest, out->len == 0);

      if (*rest.text == '&')
        {
          /* Up to where the next tag or fence could start. */
          length = MIN (strcspn (rest.text, "[<`{}\"'\n"), rest.length);
          bw_html_append_unescaped (out, rest.text, length);
        }
      else if (length == 0)
        g_string_append_len (out, rest.text, (gssize) (length = 1));
      else if (tag.kind == BW_TAG_BREAK)
        g_string_append (out, length < rest.length ? "\n" : "");
      else if (tag.kind != BW_TAG_STYLE)
        g_string_append (out, FRAME);
      rest = bw_line_skip (rest, length);
    }
}

/* Appends the text with its full-width characters turned into ASCII, if that gives a row or moves.
 * Prose is appended unchanged. */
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
  GString *stripped, *text; /* `text` is the result, and may have several lines */
  guint n_rows, n_parts;    /* how many parts between tags are rows, and how many are not blank */
} Unwrapped;

static Unwrapped
unwrapped_make (void)
{
  return (Unwrapped){ g_string_new (NULL), g_string_new (NULL) };
}

static void
unwrapped_clear (Unwrapped *plain)
{
  g_string_free (plain->stripped, TRUE);
  g_string_free (plain->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Unwrapped, unwrapped_clear)

/* Makes `text` from `stripped`, with `frame` in place of each FRAME, and counts the parts. */
static void
join_parts (Unwrapped *plain, const char *frame)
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

/* Puts the line without its wrapping into `plain`, and returns whether that differs from the
 * line. */
static gboolean
unwrap_line (const BwLine *line, Unwrapped *plain)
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

  g_auto (Unwrapped) plain = unwrapped_make ();

  return unwrap_line (line, &plain) && plain.n_rows > 0;
}

/* Whether the line starts with a key or mark after which our writers put the user's own text. Tags
 * in such a line are part of that text. */
static gboolean
is_users_text (const BwLine *line)
{
  static const char *const keys[] = { ";",         "::",         "' ",          "'[",
                                      "!",         "Title:",     "Author:",     "Solution [",
                                      "Solution,", "Snapshot [", "Collection:", "Played by:" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (*line->text == *keys[i] && bw_line_has_prefix (line, keys[i]))
      return TRUE;
  return FALSE;
}

/* Returns the line that contains `at`, which may point at the line's LF. */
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
  g_auto (Unwrapped) plain = unwrapped_make ();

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

/* What a line holds once its tags are removed. */
typedef enum
{
  PROSE,
  BLANK,
  BARE_TAGS,
  BODY /* a row of a board, whole or damaged, or moves */
} Content;

typedef struct
{
  BwLine line;
  Content content;
  gboolean is_marked_up;
  gboolean is_wrapping; /* all its tags and entities are to be removed */
} Entry;

typedef struct
{
  const char *at;
  guint entry, bodies_before;
} OpenTag;

static Entry
classify (const BwLine *line, Unwrapped *plain)
{
  Entry entry = { *line, PROSE, unwrap_line (line, plain) };
  BwLine text = bw_line_trim (entry.is_marked_up ? bw_line_from_string (plain->text->str) : *line);

  if (entry.is_marked_up ? plain->n_parts == 0 : text.length == 0)
    entry.content = entry.is_marked_up ? BARE_TAGS : BLANK;
  else if ((entry.is_marked_up && plain->n_rows > (is_users_text (line) ? 1 : 0))
           || bw_line_looks_like_row (&text, &bw_xsb_dialect) || is_row (&text)
           || bw_sok_moves_can_start (&text))
    entry.content = BODY;
  entry.is_wrapping = entry.is_marked_up && entry.content == BODY;
  return entry;
}

static gboolean
have_same_name (const char *opening, const char *closing)
{
  gsize length = strspn (closing + 2, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

  return *opening == *closing && g_ascii_strncasecmp (opening + 1, closing + 2, length) == 0
         && !g_ascii_isalnum (opening[1 + length]);
}

/* Returns the addresses of the tags that enclose a board or moves. A start or end tag that has no
 * match is included if its line has nothing but tags. */
static GHashTable *
find_enclosing_tags (const GArray *entries)
{
  GHashTable *enclosing = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (OpenTag));
  guint bodies = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      const char *end = entry->line.text + entry->line.length;

      for (const char *at = entry->line.text; entry->is_marked_up && at < end; at++)
        {
          BwTag tag = bw_markup_tag (at, end);
          guint depth = open->len;

          if (tag.kind == BW_TAG_UNKNOWN || tag.kind == BW_TAG_BREAK)
            continue;
          if (!tag.closes)
            {
              g_array_append_vals (open, &(OpenTag){ at, i, bodies }, 1);
              continue;
            }
          while (depth > 0 && open->len - depth < DEEPEST_NESTING
                 && !have_same_name (g_array_index (open, OpenTag, depth - 1).at, at))
            depth--;

          const OpenTag *partner = depth > 0 && open->len - depth < DEEPEST_NESTING
                                       ? &g_array_index (open, OpenTag, depth - 1)
                                       : NULL;

          if (partner ? bodies + (entry->content == BODY) > partner->bodies_before
                      : entry->content == BARE_TAGS)
            g_hash_table_add (enclosing, (gpointer) at);
          if (partner && g_hash_table_contains (enclosing, at))
            g_hash_table_add (enclosing, (gpointer) partner->at);
          if (partner)
            g_array_remove_index (open, depth - 1);
        }
      bodies += entry->content == BODY;
    }
  for (guint i = 0; i < open->len; i++)
    if (g_array_index (entries, Entry, g_array_index (open, OpenTag, i).entry).content == BARE_TAGS)
      g_hash_table_add (enclosing, (gpointer) g_array_index (open, OpenTag, i).at);
  return enclosing;
}

/* Whether the line has a tag whose kind is between `first` and `last`. */
static gboolean
has_tag (const BwLine *line, BwTagKind first, BwTagKind last)
{
  const char *end = line->text + line->length;

  for (const char *at = line->text; at < end; at++)
    {
      BwTagKind kind = bw_markup_tag (at, end).kind;

      if (kind >= first && kind <= last)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_break (const BwLine *line)
{
  return has_tag (line, BW_TAG_BREAK, BW_TAG_BREAK);
}

/* Whether the line starts and ends with a tag, as "[b]Level 1[/b]" does. */
static gboolean
is_styled_whole (const BwLine *line)
{
  BwLine bare = bw_line_trim (*line);

  return bw_markup_tag (bare.text, bare.text + bare.length).kind != BW_TAG_UNKNOWN
         && strchr (">]", bare.text[bare.length - 1]);
}

static gboolean
ends_with_fence (const BwLine *line)
{
  BwLine tail = bw_line_skip (*line, line->length - MIN (line->length, strlen ("```")));

  return measure_fence (&tail, FALSE) == strlen ("```");
}

/* Marks the other lines that belong to a board's wrapping: lines with `<br>` if the rows have it
 * too, lines that are only a fence, a heading in tags above a wrapped board, and a line that opens
 * a fence above a board. */
static void
mark_wrapping (GArray *entries)
{
  gboolean rows_have_breaks = FALSE;
  gboolean is_above_body = FALSE;
  gboolean is_above_wrapping = FALSE;

  for (guint i = 0; i < entries->len && !rows_have_breaks; i++)
    rows_have_breaks = g_array_index (entries, Entry, i).is_wrapping
                       && has_break (&g_array_index (entries, Entry, i).line);
  for (guint i = entries->len; i-- > 0;)
    {
      Entry *entry = &g_array_index (entries, Entry, i);

      if (entry->is_marked_up && entry->content != BODY)
        entry->is_wrapping =
            (rows_have_breaks && has_break (&entry->line))
            || (entry->content == BARE_TAGS && !has_tag (&entry->line, BW_TAG_STYLE, BW_TAG_HIDDEN))
            || (entry->content == PROSE && is_above_wrapping && is_styled_whole (&entry->line))
            || (entry->content == PROSE && is_above_body && ends_with_fence (&entry->line));
      if (entry->content == BODY || entry->content == PROSE)
        is_above_body = entry->content == BODY;
      if (entry->content != BLANK)
        is_above_wrapping = is_above_body && entry->is_marked_up;
    }
}

/* Sets `out` to the line without the tags that are in `enclosing`, and returns whether it had any.
 * A style tag within prose is the author's own, and stays. */
static gboolean
strip_enclosing_tags (const Entry *entry, GHashTable *enclosing, GString *out)
{
  const char *end = entry->line.text + entry->line.length;

  g_string_truncate (out, 0);
  for (const char *at = entry->line.text; entry->is_marked_up && at < end;)
    {
      BwTag tag = g_hash_table_contains (enclosing, at) ? bw_markup_tag (at, end) : (BwTag){ 0 };

      if (tag.length > 0 && (tag.kind != BW_TAG_STYLE || entry->content == BARE_TAGS))
        at += tag.length;
      else
        g_string_append_c (out, *at++);
    }
  return entry->is_marked_up && out->len < entry->line.length;
}

GArray *
bw_text_unwrap (BwBuffer *text)
{
  if (!has_wrapped_board (text))
    return NULL;

  BwScanner scanner = { .at = text->data, .end = text->data + text->size };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_auto (Unwrapped) plain = unwrapped_make ();
  BwLine line;

  while (bw_scanner_next_line (&scanner, &line))
    {
      Entry entry = classify (&line, &plain);

      g_array_append_val (entries, entry);
    }
  mark_wrapping (entries);

  g_autoptr (GHashTable) enclosing = find_enclosing_tags (entries);
  GArray *origins = g_array_new (FALSE, FALSE, sizeof (BwPlace));
  GString *out = g_string_sized_new (text->size);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      gboolean is_changed = entry->is_wrapping
                                ? unwrap_line (&entry->line, &plain)
                                : strip_enclosing_tags (entry, enclosing, plain.text);
      BwPlace origin = { entry->line.number, !is_changed };
      BwLine result = is_changed ? bw_line_from_string (plain.text->str) : entry->line;

      bw_line_append (&result, out);
      for (gsize k = 0; k <= result.length; k++)
        if (k == result.length || result.text[k] == '\n')
          g_array_append_val (origins, origin);
    }
  g_free (text->data);
  text->size = out->len;
  text->data = g_string_free (out, FALSE);
  return origins;
}
