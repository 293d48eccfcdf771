#include "import/text/rows.h"

#include <string.h>

static void
clear_caption (BwCaption *caption)
{
  g_free (caption->text);
}

BwRows *
bw_rows_new (void)
{
  BwRows *rows = g_new0 (BwRows, 1);

  rows->pool = g_string_new (NULL);
  rows->rows = g_array_new (FALSE, FALSE, sizeof (BwRow));
  rows->remarks = g_array_new (FALSE, FALSE, sizeof (BwRemark));
  rows->captions = g_array_new (FALSE, FALSE, sizeof (BwCaption));
  g_array_set_clear_func (rows->captions, (GDestroyNotify) clear_caption);
  rows->spots = g_array_new (FALSE, FALSE, sizeof (BwListedPiece));
  rows->is_broken = TRUE;
  return rows;
}

void
bw_rows_free (BwRows *rows)
{
  g_string_free (rows->pool, TRUE);
  g_array_unref (rows->rows);
  g_array_unref (rows->remarks);
  g_array_unref (rows->captions);
  g_array_unref (rows->spots);
  g_free (rows);
}

/* Each piece ends in a zero byte. */
static guint
store (BwRows *rows, const char *text, gsize length)
{
  guint start = rows->pool->len;

  g_string_append_c (g_string_append_len (rows->pool, text, length), '\0');
  return start;
}

void
bw_rows_add (BwRows *rows, const char *text, gsize length, guint line, guint last_line)
{
  BwRow row = { store (rows, text, length), length, line, last_line, rows->width, rows->is_broken };

  g_array_append_val (rows->rows, row);
  rows->is_broken = FALSE;
}

void
bw_rows_add_lines (BwRows *rows, const char *text, guint line)
{
  for (const char *at = text; *at;)
    {
      gsize length = strcspn (at, "\r\n");

      if (strspn (at, " \t") < length)
        bw_rows_add (rows, at, length, line, line);
      /* A piece of a longer text may begin with the end of the row before. */
      else if (at > text)
        rows->is_broken = TRUE;
      at += length;
      line += *at == '\n';
      at += *at != '\0';
    }
}

void
bw_rows_close (BwRows *rows, guint first)
{
  if (rows->rows->len - first < BW_LEAST_SIDE)
    return;
  bw_rows_get (rows, first)->is_first = TRUE;
  rows->is_broken = TRUE;
}

void
bw_rows_add_caption (BwRows *rows, guint first, const char *text, gboolean is_weak)
{
  if (first < rows->rows->len)
    g_array_append_vals (rows->captions,
                         &(BwCaption){ first, rows->rows->len, g_strdup (text), is_weak }, 1);
}

void
bw_rows_add_remark (BwRows *rows, const char *text, guint line)
{
  BwRemark remark = { rows->rows->len, line, store (rows, text, strlen (text)) };

  g_array_append_val (rows->remarks, remark);
}
