/* The ways to cut a row into symbols. */
#include <string.h>

#include "import/text/table.h"

enum
{
  TAB_WIDTH = 8,
  ZERO_WIDTH_JOINER = 0x200d,
  /* A text with more is no file of levels under this cut, and needs no more memory. */
  MOST_SYMBOLS = 1 << 18
};

typedef struct
{
  BwCut cut;
  BwTable *table;
  GHashTable *ids;
  BwCell ids_of_bytes[256];
  GString *scratch;
} Cutter;

static gboolean
add (Cutter *self, const char *text, gsize length)
{
  BwCell cell = length == 1 ? self->ids_of_bytes[(guchar) *text] : 0;
  char symbol[BW_SYMBOL_SIZE] = { 0 };

  if (length >= BW_SYMBOL_SIZE)
    return FALSE;
  if (!cell)
    cell = GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, memcpy (symbol, text, length)));
  if (!cell)
    {
      cell = self->table->symbols->len;
      if (cell == MOST_SYMBOLS)
        return FALSE;
      g_ptr_array_add (self->table->symbols, g_strdup (symbol));
      g_hash_table_insert (self->ids, self->table->symbols->pdata[cell], GUINT_TO_POINTER (cell));
      if (length == 1)
        self->ids_of_bytes[(guchar) *text] = cell;
      if (length == 1 && self->cut.ignores_case)
        self->ids_of_bytes[(guchar) g_ascii_tolower (*text)] =
            self->ids_of_bytes[(guchar) g_ascii_toupper (*text)] = cell;
    }
  g_array_append_val (self->table->cells, cell);
  return TRUE;
}

static gboolean
is_flag_letter (gunichar code)
{
  return code >= 0x1f1e6 && code <= 0x1f1ff;
}

/* Marks, variation selectors, skin tones and the tags of flags. */
static gboolean
extends (gunichar code)
{
  return g_unichar_ismark (code) || code == ZERO_WIDTH_JOINER
         || (code >= 0x1f3fb && code <= 0x1f3ff) || (code >= 0xe0020 && code <= 0xe007f);
}

/* The end of what a reader sees as one character. */
static const char *
skip_character (const char *at)
{
  if ((guchar) at[0] < 0x80 && (guchar) at[1] < 0x80)
    return at + 1;

  gunichar last = g_utf8_get_char (at);

  at = g_utf8_next_char (at);
  if (is_flag_letter (last) && is_flag_letter (g_utf8_get_char (at)))
    return g_utf8_next_char (at);
  for (; *at && (last == ZERO_WIDTH_JOINER || extends (g_utf8_get_char (at)));
       at = g_utf8_next_char (at))
    last = g_utf8_get_char (at);
  return at;
}

static const char *
expand_tabs (GString *expanded, const char *at)
{
  g_string_truncate (expanded, 0);
  for (guint column = 0; *at; at++)
    do
      {
        g_string_append_c (expanded, *at == '\t' ? ' ' : *at);
        column += (*at & 0xc0) != 0x80;
      }
    while (*at == '\t' && column % TAB_WIDTH != 0);
  return expanded->str;
}

static gboolean
cut_by_width (Cutter *self, const char *at)
{
  if (strchr (at, '\t'))
    at = expand_tabs (self->scratch, at);
  /* Indentation need not be of whole cells. */
  at += strspn (at, " ") % self->cut.width;
  while (*at)
    {
      const char *start = at;

      for (int i = 0; i < self->cut.width && *at; i++)
        at = skip_character (at);
      at += self->cut.pairs_spaces && *start == ' ' && *at == ' ';

      const char *end = at;

      /* The spaces that pad a symbol are missing at the end of a line. */
      while (end > start + 1 && end[-1] == ' ' && *start != ' ')
        end--;
      if (!add (self, start, end - start))
        return FALSE;
    }
  return TRUE;
}

/* With `skips`, several separators count as one. */
static gboolean
cut_at (Cutter *self, const char *at, const char *separators, gboolean skips)
{
  while (*(at += skips ? strspn (at, separators) : 0))
    {
      gsize length = strcspn (at, separators);

      if (!add (self, at, length))
        return FALSE;
      at += length + (at[length] != '\0');
    }
  return TRUE;
}

/* Returns the end of a field that is quoted as a whole, or NULL. */
static const char *
read_quoted_field (Cutter *self, const char *at)
{
  g_string_truncate (self->scratch, 0);
  if (*at++ != '"')
    return NULL;
  for (; *at && (*at != '"' || at[1] == '"') && self->scratch->len < BW_SYMBOL_SIZE; at++)
    g_string_append_c (self->scratch, *(at += *at == '"'));
  if (*at++ != '"')
    return NULL;
  at += strspn (at, " ");
  return !*at || *at == self->cut.separator ? at : NULL;
}

static gboolean
cut_fields (Cutter *self, const char *at)
{
  const char separator[] = { self->cut.separator, '\0' };

  if (!strchr (at, *separator))
    return FALSE;
  do
    {
      at += strspn (at, " ");

      const char *end = read_quoted_field (self, at);
      gsize length = end ? 0 : strcspn (at, separator);
      const char *next = end ? end : at + length;

      while (length > 0 && at[length - 1] == ' ')
        length--;
      if (end ? !add (self, self->scratch->str, self->scratch->len) : !add (self, at, length))
        return FALSE;
      at = next;
    }
  while (*at++);
  return TRUE;
}

static gsize
measure_shortcode (const char *at)
{
  gsize length = 1;

  while (*at == ':' && (g_ascii_isalnum (at[length]) || (at[length] && strchr ("_+-", at[length]))))
    length++;
  return length > 1 && at[length] == ':' ? length + 1 : 0;
}

static gboolean
cut_names (Cutter *self, const char *at)
{
  while (*at)
    {
      gsize code = measure_shortcode (at);
      gsize length = code ? code : (gsize) (skip_character (at) - at);

      for (BwCellRole role = 0; self->cut.legend && role < BW_N_ROLES; role++)
        {
          const char *symbol = self->cut.legend->symbols[role];

          if (strlen (symbol) > length && strncmp (at, symbol, strlen (symbol)) == 0)
            length = strlen (symbol);
        }
      if (!add (self, at, length))
        return FALSE;
      /* Chat programs put a space after each. */
      at += length + (code && at[length] == ' ');
    }
  return TRUE;
}

static gboolean
cut_row (Cutter *self, const char *text)
{
  switch (self->cut.kind)
    {
    case BW_CUT_CELLS:
      return cut_at (self, text, (char[]){ BW_CELL_END, '\0' }, FALSE);
    case BW_CUT_WIDTH:
      return cut_by_width (self, text);
    case BW_CUT_SPACES:
      return cut_at (self, text, " \t", TRUE);
    case BW_CUT_FIELDS:
      return cut_fields (self, text);
    case BW_CUT_NAMES:
      return cut_names (self, text);
    }
  g_assert_not_reached ();
}

BwTable *
bw_table_cut (const BwRows *rows, BwCut cut)
{
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) scratch = g_string_new (NULL);
  Cutter self = { cut, bw_table_new (symbols), ids, .scratch = scratch };
  GArray *cells = self.table->cells;
  gboolean follows_gap = FALSE;

  g_ptr_array_add (symbols, g_strdup (""));
  for (guint i = 0; i < rows->rows->len; i++)
    {
      const BwRow *row = bw_rows_get (rows, i);
      const char *text = rows->pool->str + row->start;
      BwTableRow strip = { cells->len, 0, i, row->is_first || follows_gap };

      /* A spreadsheet writes an empty row as separators. */
      follows_gap =
          (cut.kind == BW_CUT_FIELDS && !text[strspn (text, (char[]){ cut.separator, 0 })])
          || !cut_row (&self, text) || cells->len == strip.start;
      strip.length = cells->len - strip.start;
      if (follows_gap)
        g_array_set_size (cells, strip.start);
      else
        g_array_append_val (self.table->strips, strip);
    }
  return self.table;
}
