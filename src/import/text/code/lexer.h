/* Cuts the source of a program into tokens, by what most languages have in common. It never fails:
 * what it mistakes costs it a line at most. */
#pragma once

#include <glib.h>

typedef enum
{
  BW_TOKEN_WORD, /* a name, a number or an operator */
  BW_TOKEN_STRING,
  BW_TOKEN_COMMENT,
  BW_TOKEN_OPEN,
  BW_TOKEN_CLOSE,
  BW_TOKEN_COMMA,
  BW_TOKEN_SEMICOLON,
  BW_TOKEN_ASSIGN, /* one that follows no word or string */
  BW_TOKEN_NEWLINE
} BwToken;

typedef struct
{
  BwToken token;
  /* Of a word, a comment or a string. In a string, an escaped line end is a CR. */
  GString *text;
  guint line;
  gboolean is_key; /* a word or a string before a colon or an equals sign */

  const char *start, *at;
  guint next_line;
  /* Searches that failed are not repeated, to keep the time linear. */
  const char *unclosed_until[2];
  guint missing_ends;
} BwLexer;

BwLexer bw_lexer_make (const char *text);
void bw_lexer_clear (BwLexer *lexer);
/* FALSE at the end. */
gboolean bw_lexer_next (BwLexer *lexer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwLexer, bw_lexer_clear)
