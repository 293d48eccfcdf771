#include "formats/text/scanner.h"

#include <string.h>

#include "boxes/block.h"
#include "formats/text/run-length.h"

enum
{
  ROWS_OF_EVIDENCE = 400,
  LETTERS_OF_A_WORD = 3
};

static gboolean
is_space (char character)
{
  return character == ' ' || character == '\t';
}

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character);
}

BwLine
bw_line_from_string (const char *text)
{
  return (BwLine){ text, strlen (text) };
}

BwLine
bw_line_skip (BwLine line, gsize count)
{
  line.text += count;
  line.length -= count;
  line.indent += count;
  return line;
}

static gsize
count_indent (const BwLine *line)
{
  gsize indent = 0;

  while (indent < line->length && is_space (line->text[indent]))
    indent++;
  return indent;
}

BwLine
bw_line_trim (BwLine line)
{
  gsize indent = count_indent (&line);

  return (BwLine){ line.text + indent, line.length - indent, line.number,
                   line.indent + (guint) indent };
}

gboolean
bw_line_has_prefix (const BwLine *line, const char *prefix)
{
  gsize length = strlen (prefix);

  return line->length >= length && g_ascii_strncasecmp (line->text, prefix, length) == 0;
}

void
bw_line_append (const BwLine *line, GString *text)
{
  g_string_append_len (text, line->text, (gssize) line->length);
  g_string_append_c (text, '\n');
}

gboolean
bw_line_is_fence (const BwLine *line)
{
  BwLine bare = bw_line_trim (*line);

  return bw_line_has_prefix (&bare, "```") || bw_line_has_prefix (&bare, "~~~")
         || bw_line_has_prefix (&bare, "[code]") || bw_line_has_prefix (&bare, "[/code]");
}

/* The space after the last `>` stays: some mailers add none, and a board loses its indent anyway.
 */
static BwLine
unquote (BwLine line)
{
  for (BwLine rest = bw_line_trim (line); rest.length > 0 && *rest.text == '>';
       rest = bw_line_trim (line))
    line = bw_line_skip (rest, 1);
  return line;
}

gboolean
bw_scanner_next_line (BwScanner *scanner, BwLine *line)
{
  if (scanner->at >= scanner->end)
    return FALSE;

  const char *stop = memchr (scanner->at, '\n', scanner->end - scanner->at);

  *line =
      (BwLine){ scanner->at, (stop ? stop : scanner->end) - scanner->at, ++scanner->line_number };
  scanner->at = stop ? stop + 1 : scanner->end;
  while (line->length > 0 && is_space (line->text[line->length - 1]))
    line->length--;
  if (scanner->unquotes)
    *line = unquote (*line);
  return TRUE;
}

static gboolean
is_packed_row (const BwLine *line)
{
  g_autoptr (GError) error = NULL;
  guint64 length = 0;
  gboolean has_wall = FALSE;
  gboolean only_floor = TRUE;
  gboolean has_floor = FALSE;

  for (gsize i = 0; i < line->length; i++)
    {
      char character = line->text[i];
      gsize digits = 0;

      has_wall |= is_one_of (character, "#W*");
      has_floor |= is_one_of (character, "-_");
      only_floor &= is_one_of (character, "-_| 0123456789()");
      /* No encoder counts spaces after a space: `## 3 ##` is a heading. */
      while (character == ' ' && i + digits + 1 < line->length
             && g_ascii_isdigit (line->text[i + digits + 1]))
        digits++;
      if (digits > 0 && i + digits + 1 < line->length && line->text[i + digits + 1] == ' ')
        return FALSE;
    }
  /* `12.` is a title sooner than twelve slots, unless `|` says that these are rows. */
  if (!has_wall && !(only_floor && has_floor)
      && !(memchr (line->text, '|', line->length) && !only_floor))
    return FALSE;
  return bw_run_length_measure (line->text, line->length, &length, &error)
         || error->code == BW_ERROR_LIMIT;
}

/* The first character that a row cannot have, or NULL. */
static const char *
find_stranger (const BwLine *bare, const BwDialect *dialect, gboolean *packed)
{
  for (const char *at = bare->text; at < bare->text + bare->length; at++)
    {
      if (dialect->cells[(guchar) *at])
        continue;
      if (!dialect->is_xsb || !is_one_of (*at, "0123456789()|"))
        return at;
      *packed = TRUE;
    }
  return NULL;
}

gboolean
bw_line_is_row (const BwLine *line, const BwDialect *dialect)
{
  gsize indent = count_indent (line);
  BwLine bare = { line->text + indent, line->length - indent };
  gboolean packed = FALSE;

  if (bare.length == 0 || find_stranger (&bare, dialect, &packed))
    return FALSE;
  if (packed)
    return is_packed_row (line);
  /* A lone `B` or `P` is a title. */
  return !(dialect->is_xsb && bare.length == 1 && g_ascii_isalpha (*bare.text));
}

/* Whether a word or a number stands free in the line, as in `--- Level 3 ---` or `## 3`. */
static gboolean
has_free_word (const BwLine *bare, const BwDialect *dialect)
{
  const char *end = bare->text + bare->length;

  for (const char *at = bare->text; at < end; at++)
    {
      const char *start = at;
      gsize strangers = 0;

      for (; at < end && (g_ascii_isalnum (*at) || (guchar) *at >= 0x80); at++)
        strangers += !dialect->cells[(guchar) *at];

      gboolean stands_free =
          (start == bare->text || is_space (start[-1])) && (at == end || is_space (*at));

      if (strangers >= LETTERS_OF_A_WORD && start[0] != start[1] && (guchar) *start < 0x80)
        return TRUE;
      if (strangers > 0 && stands_free
          && (at == end || g_ascii_isdigit (*start) || at - start > LETTERS_OF_A_WORD))
        return TRUE;
    }
  return FALSE;
}

/* Most prose and all moves have none, and this is the quick way to see it. */
static gboolean
has_any_cell (const BwLine *line, const BwDialect *dialect)
{
  guint8 found = 0;

  for (gsize i = 0; i < line->length; i++)
    found |= dialect->cells[(guchar) line->text[i]];
  return found != 0;
}

static gboolean
is_mostly_cells (const BwLine *bare, const BwDialect *dialect)
{
  gsize typical = 0;
  gsize others = 0;

  if (!has_any_cell (bare, dialect) || is_one_of (*bare->text, ";':![\\")
      || bw_line_has_prefix (bare, "//") || bw_line_has_prefix (bare, "% "))
    return FALSE;
  for (const char *at = bare->text; at < bare->text + bare->length; at = g_utf8_next_char (at))
    {
      if (*at == ':' && g_ascii_isalpha (*bare->text) && others > 0)
        return FALSE; /* a key */
      if (dialect->cells[(guchar) *at] && is_one_of (*at, dialect->typical))
        typical++;
      else
        others += !is_space (*at);
    }
  return typical > others;
}

static gboolean
has_piece (const BwLine *line, const BwDialect *dialect)
{
  for (gsize i = 0; i < line->length; i++)
    {
      guint8 cell = dialect->cells[(guchar) line->text[i]];

      if (cell && (bw_block_is_piece (cell - 1) || cell - 1 == BW_SLOT))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_walled (const BwLine *bare)
{
  return bare->length > 1 && bare->text[0] == '#' && bare->text[bare->length - 1] == '#';
}

/* As is_walled(), in an alphabet that has a character for floor, and so no spaces. */
static gboolean
is_walled_and_solid (BwLine bare)
{
  while (bare.length > 0 && is_one_of (*bare.text, ".-_"))
    bare = bw_line_skip (bare, 1);
  while (bare.length > 0 && is_one_of (bare.text[bare.length - 1], ".-_"))
    bare.length--;
  return is_walled (&bare) && !memchr (bare.text, ' ', bare.length);
}

gboolean
bw_line_looks_like_row (const BwLine *line, const BwDialect *dialect)
{
  BwLine bare = bw_line_trim (*line);

  return is_mostly_cells (&bare, dialect) || is_walled (&bare) || bw_line_is_row (line, dialect);
}

/* Whether a row could be a board's first or last: no pieces, and no floor between walls. */
static gboolean
is_rim (const BwLine *line, const BwDialect *dialect)
{
  return !has_piece (line, dialect) && g_strstr_len (line->text, (gssize) line->length, "###");
}

/* `before` is the row above, or NULL; `ahead` stands after the line. */
static gboolean
is_damaged_row (const BwLine *line, const BwLine *before, BwScanner ahead)
{
  const BwDialect *dialect = ahead.dialect;
  BwLine bare = bw_line_trim (*line);
  BwLine after;

  if (before && (is_walled (&bare) || is_walled_and_solid (bare))
      && bw_scanner_next_line (&ahead, &after)
      && (bw_line_is_row (&after, dialect) || is_walled_and_solid (bw_line_trim (after)))
      && !(is_rim (before, dialect) && is_rim (&after, dialect)))
    return TRUE;
  return is_mostly_cells (&bare, dialect) && !has_free_word (&bare, dialect);
}

static void
note_damage (BwChunk *chunk, const BwLine *line, const BwDialect *dialect)
{
  BwLine bare = bw_line_trim (*line);
  const char *at = bare.text;

  if (chunk->damage)
    return;
  while (at < bare.text + bare.length - 1 && dialect->cells[(guchar) *at])
    at++;
  chunk->damage = at;
  chunk->damage_place = (BwPlace){ line->number, bare.indent + (guint) (at - bare.text) + 1 };
}

gboolean
bw_scanner_next (BwScanner *scanner, BwChunk *chunk)
{
  const BwDialect *dialect = scanner->dialect;
  BwScanner ahead = *scanner;
  BwLine before = { 0 };
  BwLine line;

  *chunk = (BwChunk){ .start = *scanner };
  if (!bw_scanner_next_line (scanner, &chunk->line))
    return FALSE;
  if (chunk->line.length == 0)
    return TRUE;
  while (bw_scanner_next_line (&ahead, &line))
    {
      if (bw_line_is_row (&line, dialect))
        chunk->n_rows += 1 + (line.length > 1 && memchr (line.text, '|', line.length - 1));
      else if (is_damaged_row (&line, chunk->n_lines > 0 ? &before : NULL, ahead))
        note_damage (chunk, &line, dialect);
      else
        break;
      chunk->has_piece = chunk->has_piece || has_piece (&line, dialect);
      chunk->n_lines++;
      before = line;
      *scanner = ahead;
    }
  return TRUE;
}

int
bw_scanner_count_rows (BwScanner scanner)
{
  BwChunk chunk;
  guint rows = 0;
  guint seen = 0;

  while (seen < ROWS_OF_EVIDENCE && bw_scanner_next (&scanner, &chunk))
    if (chunk.n_rows > 0 && chunk.n_lines + chunk.n_rows > 2)
      {
        seen += chunk.n_lines;
        rows += MIN (chunk.n_rows, ROWS_OF_EVIDENCE) * (chunk.damage ? 1 : chunk.has_piece ? 8 : 2);
      }
  return (int) rows;
}

/* Quoting is taken off only where a board is quoted, so that notes elsewhere keep their `>`. */
static gboolean
has_quoted_board (BwScanner scanner)
{
  BwLine line;
  int quoted_rows = 0;

  if (!memchr (scanner.at, '>', scanner.end - scanner.at))
    return FALSE;
  while (quoted_rows < 2 && bw_scanner_next_line (&scanner, &line))
    {
      BwLine inner = unquote (line);

      quoted_rows = inner.text != line.text && bw_line_is_row (&inner, scanner.dialect)
                        ? quoted_rows + 1 + !!memchr (inner.text, '|', inner.length)
                        : 0;
    }
  return quoted_rows >= 2;
}

BwScanner
bw_scanner_make (const BwDialect *dialect, const char *text, gsize length)
{
  BwScanner scanner = { .dialect = dialect, .at = text, .end = text + length };

  scanner.unquotes = has_quoted_board (scanner);
  return scanner;
}
