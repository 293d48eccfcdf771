#include "formats/text/text-board.h"

#include <string.h>

#include "boxes/block.h"
#include "formats/text/run-length.h"

enum
{
  TAB_WIDTH = 8,
  /* The most text that a board may have. It leaves room to indent the largest level. */
  MAX_TEXT = 4 * BW_MAX_SIDE * BW_MAX_SIDE,
};

const BwDialect bw_bxa_dialect = {
  .cells = { ['-'] = BW_LAND + 1,
             ['+'] = BW_SLOT + 1,
             ['#'] = BW_WALL + 1,
             ['%'] = BW_BRICK + 1,
             ['x'] = BW_BOX0 + 1,
             ['X'] = BW_BOX1 + 1,
             ['('] = BW_MAN0 + 1,
             [')'] = BW_MAN1 + 1 },
  .typical = "-+#%xX()",
};

BwTextBoard
bw_text_board_make (const BwDialect *dialect)
{
  return (BwTextBoard){ dialect, g_string_new (NULL) };
}

void
bw_text_board_clear (BwTextBoard *board)
{
  g_string_free (board->rows, TRUE);
}

static void
expand_tabs (GString *rows, gsize start)
{
  g_autofree char *line = g_strdup (rows->str + start);

  g_string_truncate (rows, start);
  for (const char *at = line; *at; at++)
    do
      g_string_append_c (rows, *at == '\t' ? ' ' : *at);
    while (*at == '\t' && (rows->len - start) % TAB_WIDTH != 0);
}

static gboolean
has_run_lengths (const BwTextBoard *board, const BwLine *line)
{
  for (gsize i = 0; board->dialect->is_xsb && i < line->length; i++)
    if (!board->dialect->cells[(guchar) line->text[i]])
      return TRUE;
  return FALSE;
}

gboolean
bw_text_board_add (BwTextBoard *board, const BwLine *line, GError **error)
{
  GString *rows = board->rows;
  gsize start = rows->len;
  gboolean is_encoded = has_run_lengths (board, line);
  guint64 length = line->length;

  if (is_encoded && !bw_run_length_measure (line->text, line->length, &length, error))
    return FALSE;
  if (start + length > MAX_TEXT)
    return bw_check_level_size (MAX_TEXT, MAX_TEXT, error);
  if (is_encoded)
    {
      bw_run_length_expand (line->text, line->length, rows);
      for (char *bar = rows->str + start; (bar = strchr (bar, '|'));)
        *bar = '\n';
    }
  else
    g_string_append_len (rows, line->text, (gssize) line->length);
  if (memchr (line->text, '\t', line->length))
    expand_tabs (rows, start);
  if (rows->len == start || rows->str[rows->len - 1] != '\n')
    g_string_append_c (rows, '\n');
  return TRUE;
}

gboolean
bw_text_board_measure (BwTextBoard *board, GError **error)
{
  int left = G_MAXINT;
  int right = 0;
  int top = -1;
  int bottom = 0;
  int widest = 1;
  int y = 0;

  for (const char *row = board->rows->str, *end; (end = strchr (row, '\n')); row = end + 1, y++)
    {
      int indent = (int) strspn (row, " ");
      int length = (int) (end - row);
      gboolean is_only_floor = board->dialect->is_xsb && (int) strspn (row, " -_") == length;

      while (length > indent && row[length - 1] == ' ')
        length--;
      widest = MAX (widest, length);
      /* A row of only floor counts only between other rows, and never widens the board. */
      if (is_only_floor)
        continue;
      top = top < 0 ? y : top;
      bottom = y + 1;
      left = MIN (left, indent);
      right = MAX (right, length);
    }
  board->frame =
      top < 0 ? (BwRect){ 0, 0, widest, y } : (BwRect){ left, top, right - left, bottom - top };
  return bw_check_level_size (board->frame.width, board->frame.height, error);
}

BwMap *
bw_text_board_to_map (const BwTextBoard *board)
{
  BwRect frame = board->frame;
  BwMap *map = bw_map_new (frame.width, frame.height);
  int y = -frame.y;

  for (const char *row = board->rows->str, *end; y < frame.height && (end = strchr (row, '\n'));
       row = end + 1, y++)
    {
      int width = MIN ((int) (end - row) - frame.x, frame.width);

      for (int x = 0; y >= 0 && x < width; x++)
        {
          guint8 cell = board->dialect->cells[(guchar) row[frame.x + x]];

          map->cells[y * frame.width + x] = cell ? cell - 1 : BW_LAND;
        }
    }
  return map;
}

gboolean
bw_text_board_take (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                    GError **error)
{
  BwScanner scanner = block->start;
  BwLine line;

  g_string_truncate (board->rows, 0);
  for (guint i = 0; i < block->n_lines && bw_scanner_next_line (&scanner, &line); i++)
    if (!bw_text_board_add (board, &line, error))
      return bw_reader_locate (reader, (BwPlace){ line.number }, error);
  return bw_text_board_measure (board, error)
         || bw_reader_locate (reader, (BwPlace){ block->line.number }, error);
}

gboolean
bw_text_board_charge (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                      BwReadBudget *budget, GError **error)
{
  if (block->damage)
    return bw_budget_spend (budget, 1, 0, error)
           || bw_reader_locate (reader, block->damage_place, error);
  if (!bw_text_board_take (board, block, reader, error))
    return FALSE;
  return bw_budget_spend (budget, 1,
                          MAX (board->rows->len, (gsize) board->frame.width * board->frame.height),
                          error)
         || bw_reader_locate (reader, (BwPlace){ block->line.number }, error);
}

void
bw_text_board_skip (const BwChunk *block, BwReader *reader)
{
  BwScanner scanner = block->start;
  BwLine line;
  gsize non_cells = 0;
  gboolean has_man = FALSE;

  for (guint i = 0; i < block->n_lines && bw_scanner_next_line (&scanner, &line); i++)
    for (const char *at = bw_line_trim (line).text; at < line.text + line.length;
         at = g_utf8_next_char (at))
      {
        guint8 cell = scanner.dialect->cells[(guchar) *at];

        non_cells += cell == 0;
        has_man |= cell && bw_block_is_man (cell - 1);
      }
  reader->garbled += non_cells > 1 || !has_man;
  reader->repeats += reader->has_seen[(guchar) *block->damage];
  reader->has_seen[(guchar) *block->damage] = TRUE;
  bw_reader_skip_level (reader, block->damage_place, block->damage);
}
