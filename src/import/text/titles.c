#include "import/text/titles.h"

#include <string.h>

#include "import/text/words.h"

enum
{
  MOST_LENGTH = 200, /* bytes */
  MOST_LINES_AWAY = 12,
  MOST_LINES_TO_REMARK = 4
};

/* How sure it is that a text is a title. */
typedef enum
{
  NONE,
  BY_ID,
  BY_PLACE,
  BY_WORD, /* "Level 3" */
  BY_KEY,  /* "Title: …" */
  BY_SCOPE
} Rank;

typedef struct
{
  BwScan *scan;
  const BwRows *rows;
  const GArray *spans;
  guint8 *ranks;
} Titler;

static BwRowSpan
span_of (const Titler *self, guint grid)
{
  return g_array_index (self->spans, BwRowSpan, grid);
}

static void
offer (Titler *self, guint index, const char *title, Rank rank)
{
  BwGrid *grid = &g_array_index (self->scan->grids, BwGrid, index);

  if (rank <= self->ranks[index])
    return;
  self->ranks[index] = rank;
  g_free (grid->title);
  grid->title = *title ? g_strdup (title) : NULL;
}

/* Takes away the marks of comments, headings and empty fields. */
static char *
trim (char *text)
{
  static const char marks[] = " \t\n;#/*%=-_~,|\"`";
  gsize length = strlen (text);

  while (length > 0 && (strchr (marks, text[length - 1]) || text[length - 1] == ':'))
    text[--length] = '\0';
  text += strspn (text, marks);
  length = strlen (text);
  if (length < 2
      || !(*text == '\'' ? text[length - 1] == '\'' : *text == '[' && text[length - 1] == ']'))
    return text + (*text == '\'');
  text[length - 1] = '\0';
  return text + 1;
}

/* A number alone may be a title; several are a size. */
static gboolean
has_words (const char *text)
{
  guint letters = 0;

  for (const char *at = text; *at; at = g_utf8_next_char (at))
    letters += g_unichar_isalpha (g_utf8_get_char (at)) && *at != 'x';
  return letters > 0 || (*text && !text[strspn (text, "0123456789.")] && g_ascii_isdigit (*text));
}

/* A row of margin, such as "0 0 0 0", or the name of a file. */
static gboolean
is_data (const char *text)
{
  const char *dot = strrchr (text, '.');
  gsize repeats = 0;

  for (const char *at = text; *at; at++)
    repeats += *at == *text;
  return (repeats > BW_LEAST_SIDE && !text[strspn (text, (char[]){ *text, ' ', ',', '\0' })])
         || (dot && g_ascii_islower (dot[1]) && !strchr (text, ' '));
}

static Rank
read_title (const char *source, char title[MOST_LENGTH])
{
  static const char level_words[] = "level stage maze map room puzzle niveau nivel";
  char copy[MOST_LENGTH];

  *title = '\0';
  if (g_strlcpy (copy, source, sizeof copy) >= sizeof copy)
    return NONE;

  char *text = trim (copy);
  g_autofree char *word = g_strndup (text, strcspn (text, " :=0123456789"));
  char *mark = text + strlen (word) + strspn (text + strlen (word), " ");
  gboolean is_keyed = *mark == ':' || *mark == '=';

  g_strlcpy (title, is_keyed ? trim (mark + 1) : text, MOST_LENGTH);
  if (is_keyed && bw_key_is_title (word))
    return BY_KEY;
  if (strpbrk (title, "={}[]<>\n") || strchr (title, BW_CELL_END) || !has_words (title)
      || is_data (title) || g_str_has_suffix (title, "("))
    return NONE;
  if (!bw_word_is_among (word, level_words))
    return is_keyed || bw_word_is_among (title, "end rows data grid tiles layout board") ? NONE
                                                                                         : BY_PLACE;
  if (is_keyed && g_ascii_isdigit (*title))
    {
      g_autofree char *number = g_strdup (title);

      g_snprintf (title, MOST_LENGTH, "%s %s", word, number);
    }
  return g_str_equal (title, word) ? NONE : BY_WORD;
}

static Rank
read_row (const Titler *self, guint row, char title[MOST_LENGTH])
{
  return read_title (self->rows->pool->str + bw_rows_get (self->rows, row)->start, title);
}

static void
offer_row (Titler *self, guint grid, guint row)
{
  char title[MOST_LENGTH];

  offer (self, grid, title, read_row (self, row, title));
}

/* The end of the rows that touch a grid from below. */
static guint
find_footer_end (const Titler *self, guint grid, guint limit)
{
  guint end = span_of (self, grid).end;

  while (end < limit && !bw_rows_get (self->rows, end)->is_first)
    end++;
  return end;
}

static gboolean
has_title (const Titler *self, guint first, guint end)
{
  char title[MOST_LENGTH];

  for (guint row = first; row < end; row++)
    if (read_row (self, row, title) != NONE)
      return TRUE;
  return FALSE;
}

/* Words between two grids belong to the one that they touch. If they touch both, the ends of the
 * file tell. */
static void
offer_rows (Titler *self)
{
  guint count = self->spans->len;
  guint n_rows = self->rows->rows->len;
  gboolean stand_below =
      !has_title (self, 0, span_of (self, 0).first)
      && has_title (self, span_of (self, count - 1).end, find_footer_end (self, count - 1, n_rows));

  for (guint i = 0, taken = 0; i < count; i++)
    {
      BwRowSpan span = span_of (self, i);
      guint next = i + 1 < count ? span_of (self, i + 1).first : n_rows;
      guint end = find_footer_end (self, i, next);

      for (guint row = span.first; row > taken
                                   && bw_rows_get (self->rows, row - 1)->line + MOST_LINES_AWAY
                                          > bw_scan_grid (self->scan, i)->line;
           row--)
        offer_row (self, i, row - 1);
      if (end == next && next < n_rows && !bw_rows_get (self->rows, next)->is_first && !stand_below)
        end = span.end;
      for (guint row = span.end; row < MIN (end, span.end + MOST_LINES_AWAY); row++)
        offer_row (self, i, row);
      taken = end;
    }
}

static void
offer_remarks (Titler *self)
{
  const GArray *remarks = self->rows->remarks;
  char title[MOST_LENGTH];

  for (guint grid = self->spans->len, i = remarks->len; grid > 0 && i > 0;)
    {
      const BwRemark *remark = &g_array_index (remarks, BwRemark, i - 1);

      if (grid > 1 && remark->before < span_of (self, grid - 2).end)
        {
          grid--;
          continue;
        }
      if (remark->before <= span_of (self, grid - 1).first
          && remark->line + MOST_LINES_TO_REMARK >= bw_scan_grid (self->scan, grid - 1)->line)
        offer (self, grid - 1, title, read_title (self->rows->pool->str + remark->start, title));
      i--;
    }
}

static guint
find_grid_from (const Titler *self, guint row)
{
  guint low = 0;

  for (guint high = self->spans->len; low < high;)
    if (span_of (self, (low + high) / 2).first < row)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

/* One that holds several grids is of the collection. */
static void
offer_captions (Titler *self)
{
  for (guint i = 0; i < self->rows->captions->len; i++)
    {
      const BwCaption *caption = &g_array_index (self->rows->captions, BwCaption, i);
      guint grid = find_grid_from (self, caption->first);

      if (find_grid_from (self, caption->end) == grid + 1)
        offer (self, grid, caption->text, caption->is_weak ? BY_ID : BY_SCOPE);
    }
}

void
bw_find_titles (BwScan *scan, const BwRows *rows, const GArray *spans)
{
  g_autofree guint8 *ranks = g_new0 (guint8, spans->len + 1);
  Titler self = { scan, rows, spans, ranks };
  guint titled = 0;

  if (spans->len == 0)
    return;
  offer_captions (&self);
  offer_remarks (&self);
  offer_rows (&self);
  for (guint i = 0; i < spans->len; i++)
    titled += ranks[i] != NONE;
  /* What stands before the first alone is the file's heading. */
  if (spans->len > 1 && titled == 1 && ranks[0] == BY_PLACE)
    offer (&self, 0, "", BY_SCOPE);
}
