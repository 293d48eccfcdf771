#include "import/text/code/lexer.h"

#include <string.h>

enum
{
  CONTROL_PICTURES = 0x2400
};

BwLexer
bw_lexer_make (const char *text)
{
  return (BwLexer){ .text = g_string_new (NULL),
                    .start = text,
                    .at = text,
                    .next_line = 1,
                    .unclosed_until = { text, text } };
}

void
bw_lexer_clear (BwLexer *lexer)
{
  g_string_free (lexer->text, TRUE);
}

static gboolean
is_one_of (char character, const char *set)
{
  return character && strchr (set, character);
}

static gboolean
starts_with (const char *text, const char *prefix)
{
  return *text == *prefix && strncmp (text, prefix, strlen (prefix)) == 0;
}

static gboolean
finish (BwLexer *lexer, BwToken token, const char *end)
{
  for (; lexer->at < end; lexer->at++)
    lexer->next_line += *lexer->at == '\n';
  lexer->token = token;
  return TRUE;
}

static gunichar
read_number (const char **at, const char *end, int base, int most_digits)
{
  gunichar value = 0;

  for (; most_digits > 0 && *at < end && (guint) g_ascii_xdigit_value (**at) < (guint) base;
       most_digits--)
    value = value * base + g_ascii_xdigit_value (*(*at)++);
  return value;
}

/* After the letter u. */
static gunichar
read_unicode (const char **at, const char *end, int digits)
{
  gboolean is_braced = **at == '{';

  *at += is_braced;

  gunichar code = read_number (at, end, 16, is_braced ? 6 : digits);

  *at += is_braced && **at == '}';
  if (code >> 10 != 0xd800 >> 10 || !starts_with (*at, "\\u"))
    return code;
  *at += 2;
  return 0x10000 + ((code & 0x3ff) << 10) + (read_number (at, end, 16, 4) & 0x3ff);
}

static void
append_code (GString *text, gunichar code, gboolean is_byte)
{
  if (code == 0 || code == '\n')
    g_string_append_c (text, '\r');
  else if (code < ' ')
    g_string_append_unichar (text, CONTROL_PICTURES + code);
  else if (is_byte)
    g_string_append_c (text, (char) (code | (code > G_MAXUINT8 ? 0x80 : 0)));
  else
    g_string_append_unichar (text, g_unichar_validate (code) ? code : 0xfffd);
}

/* `at` is after the backslash. Returns where the text goes on. */
static const char *
append_escape (GString *text, const char *at, const char *end)
{
  char letter = *at++;

  if (letter == '\n' && text->len > 0 && text->str[text->len - 1] == '\r')
    text->str[text->len - 1] = '\n';
  else if (letter == 'n' || letter == 't')
    g_string_append_c (text, letter == 'n' ? '\r' : '\t');
  else if ((letter == 'u' || letter == 'U') && (g_ascii_isxdigit (*at) || *at == '{'))
    append_code (text, read_unicode (&at, end, letter == 'u' ? 4 : 8), FALSE);
  else if (letter == 'x' && g_ascii_isxdigit (*at))
    append_code (text, read_number (&at, end, 16, 2), TRUE);
  else if (letter >= '0' && letter <= '7')
    {
      at--;
      append_code (text, read_number (&at, end, 8, 3), TRUE);
    }
  else if (letter != 'r')
    g_string_append_c (text, letter);
  return at;
}

static gboolean
finish_string (BwLexer *lexer, const char *at, const char *end, gsize closer)
{
  while (at < end)
    if (*at == '\\' && at + 1 < end)
      at = append_escape (lexer->text, at + 1, end);
    else
      g_string_append_c (lexer->text, *at++);
  if (!g_utf8_validate (lexer->text->str, lexer->text->len, NULL))
    {
      g_autofree char *valid = g_utf8_make_valid (lexer->text->str, lexer->text->len);

      g_string_assign (lexer->text, valid);
    }
  return finish (lexer, BW_TOKEN_STRING, end + closer);
}

/* A comment or a string that may span lines. */
static gboolean
read_block (BwLexer *lexer)
{
  static const char *const marks[][2] = {
    { "/*", "*/" }, { "\"\"\"", "\"\"\"" }, { "'''", "'''" }, { "```", "```" }, { "`", "`" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (!(lexer->missing_ends >> i & 1) && starts_with (lexer->at, marks[i][0]))
      {
        const char *start = lexer->at + strlen (marks[i][0]);
        const char *end = start;

        while (*end && !starts_with (end, marks[i][1]))
          end++;
        if (!*end)
          lexer->missing_ends |= 1U << i;
        else if (i > 0)
          return finish_string (lexer, start, end, strlen (marks[i][1]));
        else
          return g_string_append_len (lexer->text, start, end - start)
                 && finish (lexer, BW_TOKEN_COMMENT, end + 2);
      }
  return FALSE;
}

/* Lua's, which begins as a nested list does. */
static gboolean
read_long_string (BwLexer *lexer)
{
  if (!starts_with (lexer->at, "[["))
    return FALSE;

  const char *start = lexer->at + 2;
  const char *end = start + strcspn (start, "[],");

  return starts_with (end, "]]") && memchr (start, '\n', end - start)
         && finish_string (lexer, start, end, 2);
}

static const char *
find_quote (const char *at, char quote, gboolean within_line)
{
  while (*at && *at != quote && !(within_line && *at == '\n'))
    at += *at == '\\' && at[1] ? 2 : 1;
  return at;
}

/* Some languages let a string span lines. A stray quote must not pass for the start of one, or all
 * later strings would be inside out. */
static gboolean
ends_long_string (const char *end)
{
  const char *next = end + 1 + strspn (end + 1, " \t");

  return (!*next || is_one_of (*next, ",;)]}.#\n")) && *find_quote (next, *end, TRUE) != *end;
}

static gboolean
read_quoted (BwLexer *lexer)
{
  char quote = *lexer->at;
  const char **unclosed_until = &lexer->unclosed_until[quote == '"'];

  if ((quote != '"' && quote != '\'') || lexer->at < *unclosed_until)
    return FALSE;

  const char *end = find_quote (lexer->at + 1, quote, TRUE);
  gboolean is_long = *end == '\n';

  end = find_quote (end, quote, FALSE);

  /* Lisp quotes a list, and English has apostrophes. */
  gboolean may_be_long =
      quote == '"'
      || (lexer->at[1] != '(' && (lexer->at == lexer->start || !g_ascii_isalnum (lexer->at[-1])));

  if (*end && (!is_long || (may_be_long && ends_long_string (end))))
    return finish_string (lexer, lexer->at + 1, end, 1);
  *unclosed_until = end;
  return FALSE;
}

static gboolean
read_comment (BwLexer *lexer, gboolean starts_line)
{
  const char *at = lexer->at;

  if (!(starts_with (at, "//") || starts_with (at, "-- ") || starts_with (at, ";;")
        || (*at == ';' && starts_line)
        || (*at == '#' && !is_one_of (at[1], "(\\\"[,") && (starts_line || at[1] == ' '))))
    return FALSE;
  g_string_append_len (lexer->text, at, strcspn (at, "\n"));
  return finish (lexer, BW_TOKEN_COMMENT, at + lexer->text->len);
}

static gsize
measure_assignment (const char *at)
{
  if (starts_with (at, ":=") || starts_with (at, "=>"))
    return 2;
  return *at == '=' || (*at == ':' && at[1] != ':');
}

static gboolean
read_word (BwLexer *lexer)
{
  const char *end = lexer->at;

  /* The first character is taken whatever it is: Ruby's and Lisp's symbols start with a colon. */
  do
    end += starts_with (end, "::") || (*end == '\\' && end[1] && end[1] != '\n') ? 2 : 1;
  while (g_ascii_isalnum (*end)
         || (*end && !is_one_of (*end, " \t\n,;()[]{}\"'`") && !measure_assignment (end)
             && !starts_with (end, "//") && !starts_with (end, "/*")));
  g_string_append_len (lexer->text, lexer->at, end - lexer->at);
  return finish (lexer, BW_TOKEN_WORD, end);
}

static gboolean
read_mark (BwLexer *lexer)
{
  const char *at = lexer->at;

  if (is_one_of (*at, "([{)]}"))
    return finish (lexer, is_one_of (*at, "([{") ? BW_TOKEN_OPEN : BW_TOKEN_CLOSE, at + 1);
  if (is_one_of (*at, ",;"))
    return finish (lexer, *at == ',' ? BW_TOKEN_COMMA : BW_TOKEN_SEMICOLON, at + 1);
  if (*at == '\n')
    return finish (lexer, BW_TOKEN_NEWLINE, at + 1);
  return measure_assignment (at) && !(*at == ':' && g_ascii_isalpha (at[1]))
         && finish (lexer, BW_TOKEN_ASSIGN, at + measure_assignment (at));
}

gboolean
bw_lexer_next (BwLexer *lexer)
{
  gboolean starts_line = lexer->at == lexer->start || lexer->at[-1] == '\n';

  lexer->at += strspn (lexer->at, " \t");
  lexer->line = lexer->next_line;
  lexer->is_key = FALSE;
  g_string_truncate (lexer->text, 0);
  if (!*lexer->at)
    return FALSE;
  if (g_ascii_isalnum (*lexer->at)
      || !(read_block (lexer) || read_long_string (lexer) || read_quoted (lexer)
           || read_comment (lexer, starts_line) || read_mark (lexer)))
    read_word (lexer);
  if (lexer->token == BW_TOKEN_WORD || lexer->token == BW_TOKEN_STRING)
    {
      const char *next = lexer->at + strspn (lexer->at, " \t");

      lexer->is_key = measure_assignment (next)
                      && !(next > lexer->at && *next == ':' && g_ascii_isalpha (next[1]));
      if (lexer->is_key)
        lexer->at = next + measure_assignment (next);
    }
  return TRUE;
}
