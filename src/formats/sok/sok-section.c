#include "formats/sok/sok-section.h"

#include <string.h>

#include "formats/sok/sok-line.h"
#include "formats/sok/sok-moves.h"
#include "formats/sok/xsb-board.h"
#include "formats/text/run-length.h"

BwSokCursor
bw_sok_cursor_make (const BwReader *reader)
{
  return (BwSokCursor){ .scanner = bw_scanner_make (&bw_xsb_dialect, reader->data, reader->size),
                        .rowless_until = reader->data,
                        .moveless_until = reader->data,
                        .moves = g_string_new (NULL) };
}

void
bw_sok_cursor_clear (BwSokCursor *cursor)
{
  g_string_free (cursor->moves, TRUE);
}

static gboolean
is_board (const BwChunk *block, BwScanner after)
{
  BwLine next;

  if (block->n_rows == 0)
    return FALSE;
  if (block->has_piece && (block->n_lines > 1 || block->n_rows > 1))
    return TRUE;
  if (block->n_lines == 1 && strspn (block->line.text, " \t-_") >= block->line.length)
    return FALSE;
  return bw_scanner_next_line (&after, &next) && bw_sok_line_has_key (&next, "Title:", NULL);
}

static gboolean
take_board (BwSokCursor *cursor, BwChunk *block)
{
  BwScanner after = cursor->scanner;

  if (after.at < cursor->rowless_until || !bw_scanner_next (&after, block))
    return FALSE;
  cursor->rowless_until = after.at;
  if (!is_board (block, after))
    return FALSE;
  cursor->scanner = after;
  cursor->after_board = TRUE;
  return TRUE;
}

static gboolean
is_spacing (const BwLine *line)
{
  return line->length == 0 || bw_line_is_fence (line) || bw_sok_line_is_ruler (line);
}

static gboolean
precedes_body (BwScanner scanner)
{
  BwChunk chunk;

  while (bw_scanner_next (&scanner, &chunk))
    {
      if (is_board (&chunk, scanner))
        return TRUE;
      if (!is_spacing (&chunk.line))
        return bw_sok_moves_can_start (&chunk.line);
    }
  return FALSE;
}

/* Groups that are nested too deeply count as well formed, so that the file is refused with a
 * message about that limit. */
static gboolean
is_well_formed (const GString *moves)
{
  g_autoptr (GError) error = NULL;
  guint64 length = 0;

  return bw_run_length_measure (moves->str, moves->len, &length, &error)
         || error->code == BW_ERROR_LIMIT;
}

/* Whether a line that looks like moves is really a title, such as "Lulu". `rest` is positioned
 * after that line, and `end` after all the moves that it would start. */
static gboolean
is_title_like_moves (const BwSokCursor *cursor, BwScanner rest, BwScanner end)
{
  if (!cursor->map)
    return FALSE;
  if (rest.at == end.at)
    return precedes_body (end) && !bw_sok_moves_replay (cursor->moves->str, cursor->map);
  if (bw_sok_moves_replay (cursor->moves->str, cursor->map))
    return FALSE;

  g_autoptr (GString) others = g_string_new (NULL);
  BwLine second;

  bw_scanner_next_line (&rest, &second);
  bw_sok_moves_gather (&second, &rest, others);
  return is_well_formed (others) && bw_sok_moves_replay (others->str, cursor->map);
}

static gboolean
take_moves (BwSokCursor *cursor, const BwLine *line, const BwSokSection *section)
{
  if (!cursor->after_board || line->text < cursor->moveless_until || !bw_sok_moves_can_start (line))
    return FALSE;

  BwScanner end = cursor->scanner;

  bw_sok_moves_gather (line, &end, cursor->moves);
  if (!is_well_formed (cursor->moves))
    {
      cursor->moveless_until = end.at;
      return FALSE;
    }
  if ((section->ends_blank || !section->first_text.text)
      && is_title_like_moves (cursor, cursor->scanner, end))
    return FALSE;
  cursor->scanner = end;
  return TRUE;
}

static gboolean
take_keyed_moves (BwSokCursor *cursor, const BwLine *line, BwSokSection *section)
{
  BwScanner end = cursor->scanner;
  BwLine key;
  BwLine moves;

  if (!cursor->after_board || !bw_sok_line_split_moves (line, &key, &moves))
    return FALSE;
  bw_sok_moves_gather (&moves, &end, cursor->moves);
  if (!is_well_formed (cursor->moves))
    return FALSE;
  cursor->scanner = end;
  section->key = key;
  return TRUE;
}

static void
add_prose (BwSokSection *section, const BwLine *line)
{
  section->n_lines++;
  if (is_spacing (line))
    {
      section->ends_blank = TRUE;
      return;
    }
  if (bw_sok_line_is_comment (line))
    return;
  if (section->ends_blank || !section->first_text.text)
    section->paragraph = (BwSokParagraph){ .first = *line, .follows_blank = section->ends_blank };
  if (!section->first_text.text)
    section->first_text = *line;
  section->paragraph.last = *line;
  section->ends_blank = FALSE;
  if (bw_sok_line_has_key (line, "Title:", NULL))
    section->has_title_key = section->paragraph.has_title_key = TRUE;
  section->has_collection_key |= bw_sok_line_has_key (line, "Collection:", NULL);
}

void
bw_sok_cursor_next (BwSokCursor *cursor, BwSokSection *section)
{
  BwLine line;

  *section = (BwSokSection){ .prose = cursor->scanner, .body = BW_SOK_BOARD };
  while (!take_board (cursor, &section->board))
    {
      if (!bw_scanner_next_line (&cursor->scanner, &line))
        {
          section->body = BW_SOK_END;
          return;
        }
      if (take_moves (cursor, &line, section) || take_keyed_moves (cursor, &line, section))
        {
          section->body = BW_SOK_MOVES;
          section->board = (BwChunk){ .line = line };
          return;
        }
      add_prose (section, &line);
    }
}

const BwLine *
bw_sok_section_lone_line (const BwSokSection *section)
{
  const BwLine *last = &section->paragraph.last;

  return last->text && section->paragraph.first.text == last->text
                 && bw_sok_line_can_be_title (last)
             ? last
             : NULL;
}

const BwLine *
bw_sok_section_title (const BwSokSection *section)
{
  const BwSokParagraph *paragraph = &section->paragraph;
  const BwLine *last = &paragraph->last;

  if (section->body == BW_SOK_END || !last->text || section->key.text)
    return NULL;
  if (paragraph->first.text == last->text)
    return paragraph->follows_blank || !bw_sok_line_is_property (last)
               ? bw_sok_section_lone_line (section)
               : NULL;
  if (section->body == BW_SOK_MOVES)
    return bw_sok_line_has_key (last, "Solution", NULL) ? last : NULL;
  /* In a paragraph that starts with a remark, that remark is the title. The exception is a separate
   * paragraph at the very start, which describes the collection. */
  if (bw_sok_line_is_remark (&paragraph->first)
      && (paragraph->follows_blank || !section->ends_blank))
    return &paragraph->first;
  return bw_sok_line_is_remark (last) && !bw_sok_line_is_remark (&paragraph->first) ? last : NULL;
}

gboolean
bw_sok_section_starts_with_remark (const BwSokSection *section)
{
  return section->first_text.number == section->prose.line_number + 1
         && bw_sok_line_is_remark (&section->first_text);
}
