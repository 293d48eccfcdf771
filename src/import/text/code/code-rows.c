/* Follows the brackets of a program's source, and takes its strings or its lists for rows. */
#include <string.h>

#include "import/text/code/lexer.h"
#include "import/text/rows.h"
#include "import/text/words.h"

enum
{
  MOST_DEPTH = 32,
  KEY_SIZE = 96
};

/* What a pair of brackets holds. */
typedef struct
{
  guint first_row;
  char key[KEY_SIZE];       /* that it is the value of */
  char last_word[KEY_SIZE]; /* which an equals sign after brackets refers to */
  char *title;
  char *first_string;
  gboolean has_quoted_key, has_values;
} Scope;

typedef struct
{
  BwCodeRows kind;
  BwRows *rows;
  BwLexer lexer;
  Scope scopes[MOST_DEPTH];
  guint depth, excess_depth;
  GHashTable *arrays; /* from a variable's name to the BwCaption of its rows, with no text */

  char key[KEY_SIZE]; /* whose value comes next */
  gboolean has_quoted_key;

  /* The list that is being read. */
  GString *cells;
  guint n_cells, last_cell, line, last_line;
  gboolean has_comma, is_data;
} Parser;

static void
end_list (Parser *self)
{
  if (self->kind != BW_CODE_STRINGS && self->n_cells >= BW_LEAST_SIDE
      && (self->depth > 0 || self->is_data))
    bw_rows_add (self->rows, self->cells->str, self->cells->len, self->line, self->last_line);
  g_string_truncate (self->cells, 0);
  self->n_cells = 0;
  self->has_comma = self->is_data = FALSE;
}

static void
add_cell (Parser *self)
{
  if (self->kind == BW_CODE_STRINGS)
    return;
  if (self->n_cells++ == 0)
    self->line = self->lexer.line;
  self->last_line = self->lexer.line;
  self->last_cell = self->cells->len;
  g_string_append_len (self->cells, self->lexer.text->str, self->lexer.text->len);
  g_string_append_c (self->cells, BW_CELL_END);
}

/* What stands before the first value of a list is a statement, such as "10 DATA" or ".byte". */
static void
take_comma (Parser *self)
{
  if (!self->has_comma && self->n_cells > 1)
    {
      g_string_erase (self->cells, 0, self->last_cell);
      self->n_cells = 1;
      self->is_data = TRUE;
    }
  self->has_comma = TRUE;
}

/* A key such as "rows" is the same for all levels, and "level 3" is not. */
static void
name_by_key (Parser *self, guint first_row, const char *key)
{
  if (strpbrk (key, "0123456789 "))
    bw_rows_add_caption (self->rows, first_row, key, TRUE);
}

static void
add_string (Parser *self)
{
  const GString *text = self->lexer.text;
  guint first = self->rows->rows->len;

  if (strpbrk (text->str, "\r\n"))
    bw_rows_add_lines (self->rows, text->str, self->lexer.line);
  else if (text->len >= BW_LEAST_SIDE)
    bw_rows_add (self->rows, text->str, text->len, self->lexer.line, self->lexer.line);
  bw_rows_close (self->rows, first);
  if (self->has_quoted_key)
    name_by_key (self, first, self->key);
}

/* Returns whether the value is all told by its key, and so is no part of a grid. */
static gboolean
take_keyed_value (Parser *self)
{
  Scope *scope = &self->scopes[self->depth];
  const char *text = self->lexer.text->str;
  BwCellRole role = bw_traits_role (bw_name_traits (self->key));

  if (role != BW_NO_ROLE && !*self->rows->legend.symbols[role] && strlen (text) < BW_SYMBOL_SIZE)
    g_strlcpy (self->rows->legend.symbols[role], text, BW_SYMBOL_SIZE);
  if (bw_word_is_among (self->key, "width w cols columns"))
    self->rows->width = MIN (g_ascii_strtoull (text, NULL, 10), G_MAXUINT16);
  if (self->lexer.token != BW_TOKEN_STRING)
    return FALSE;
  if (!bw_key_is_title (self->key))
    return bw_key_is_prose (self->key);
  if (self->depth > 0 && !scope->title)
    scope->title = g_strdup (text);
  else
    bw_rows_add_remark (self->rows, text, self->lexer.line);
  return TRUE;
}

/* An entry in a table of levels may give the title of an array that was defined before. */
static void
name_array (Parser *self, const Scope *scope)
{
  const BwCaption *rows = g_hash_table_lookup (self->arrays, self->lexer.text->str);
  const char *title = scope->title ? scope->title : scope->first_string;

  if (!rows || !title)
    return;
  g_array_append_vals (self->rows->captions,
                       &(BwCaption){ rows->first, rows->end, g_strndup (title, G_MAXUINT8) }, 1);
  g_hash_table_remove (self->arrays, self->lexer.text->str);
}

static void
set_key (char key[KEY_SIZE], const GString *text)
{
  g_strlcpy (key, text->len < KEY_SIZE ? text->str : "", KEY_SIZE);
}

static void
take_value (Parser *self)
{
  Scope *scope = &self->scopes[self->depth];
  gboolean is_string = self->lexer.token == BW_TOKEN_STRING;

  if (self->lexer.is_key)
    {
      end_list (self);
      set_key (self->key, self->lexer.text);
      self->has_quoted_key = is_string;
      return;
    }
  if (!*self->key || !take_keyed_value (self))
    {
      add_cell (self);
      if (is_string && self->kind == BW_CODE_STRINGS)
        add_string (self);
    }
  if (is_string && !scope->has_values && !*self->key)
    scope->first_string = g_strdup (self->lexer.text->str);
  if (!is_string && !g_ascii_isdigit (*self->lexer.text->str))
    {
      set_key (scope->last_word, self->lexer.text);
      name_array (self, scope);
    }
  scope->has_values = TRUE;
  *self->key = '\0';
}

static void
open_scope (Parser *self)
{
  end_list (self);
  if (self->depth + 1 == MOST_DEPTH)
    {
      self->excess_depth++;
      return;
    }

  Scope *scope = &self->scopes[++self->depth];

  *scope = (Scope){ self->rows->rows->len, .has_quoted_key = self->has_quoted_key };
  g_strlcpy (scope->key, self->key, KEY_SIZE);
  *self->key = '\0';
}

static void
clear_scope (Scope *scope)
{
  g_free (scope->title);
  g_free (scope->first_string);
}

static void
close_scope (Parser *self)
{
  Scope *scope = &self->scopes[self->depth];
  BwCaption rows = { scope->first_row };

  end_list (self);
  if (self->excess_depth > 0 || self->depth == 0)
    {
      self->excess_depth -= self->excess_depth > 0;
      return;
    }
  rows.end = self->rows->rows->len;
  bw_rows_close (self->rows, rows.first);
  if (scope->title)
    bw_rows_add_caption (self->rows, rows.first, scope->title, FALSE);
  if (scope->has_quoted_key)
    name_by_key (self, rows.first, scope->key);
  else if (*scope->key && rows.end > rows.first)
    g_hash_table_insert (self->arrays, g_strdup (scope->key), g_memdup2 (&rows, sizeof rows));
  clear_scope (scope);
  self->depth--;
}

static void
take_token (Parser *self, BwToken previous)
{
  switch (self->lexer.token)
    {
    case BW_TOKEN_WORD:
    case BW_TOKEN_STRING:
      take_value (self);
      break;
    case BW_TOKEN_COMMENT:
      bw_rows_add_remark (self->rows, self->lexer.text->str, self->lexer.next_line);
      break;
    case BW_TOKEN_OPEN:
      open_scope (self);
      break;
    case BW_TOKEN_CLOSE:
      close_scope (self);
      break;
    case BW_TOKEN_COMMA:
      take_comma (self);
      break;
    case BW_TOKEN_ASSIGN:
      g_strlcpy (self->key, self->scopes[self->depth].last_word, KEY_SIZE);
      self->has_quoted_key = FALSE;
      end_list (self);
      break;
    case BW_TOKEN_SEMICOLON:
      end_list (self);
      break;
    case BW_TOKEN_NEWLINE:
      if (self->kind == BW_CODE_LINES || self->depth == 0)
        end_list (self);
      if (previous == BW_TOKEN_NEWLINE && self->n_cells == 0)
        self->rows->is_broken = TRUE;
      break;
    }
}

BwRows *
bw_code_rows (const char *text, BwCodeRows kind)
{
  g_autoptr (GHashTable) arrays = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) cells = g_string_new (NULL);
  Parser self = { kind, bw_rows_new (), bw_lexer_make (text), .arrays = arrays, .cells = cells };
  g_autofree BwSpotReader *spots = bw_spot_reader_new (self.rows->spots);

  for (BwToken previous = BW_TOKEN_NEWLINE; bw_lexer_next (&self.lexer);
       previous = self.lexer.token)
    {
      take_token (&self, previous);
      bw_spot_reader_take_token (spots, &self.lexer, self.rows->rows->len);
    }
  end_list (&self);
  for (guint i = 0; i <= self.depth; i++)
    clear_scope (&self.scopes[i]);
  bw_lexer_clear (&self.lexer);
  return self.rows;
}
