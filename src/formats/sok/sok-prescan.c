#include "formats/sok/sok-prescan.h"

#include "formats/sok/sok-section.h"
#include "formats/sok/xsb-board.h"
#include "formats/text/run-length.h"
#include "formats/text/text-board.h"

/* How many boards there are, and how many have each kind of line next to them. */
typedef struct
{
  guint all, remark_under, title_above, key_above, line_above;
  gboolean last_has_key_below, last_has_line_below;
} TitleCounts;

static void
count_section (TitleCounts *counts, const BwSokSection *section, gboolean follows_board)
{
  gboolean remark_under = follows_board && bw_sok_section_starts_with_remark (section);

  counts->remark_under += remark_under;
  counts->last_has_key_below |= section->has_title_key;
  if (section->body == BW_SOK_END)
    counts->last_has_line_below = bw_sok_section_lone_line (section) != NULL;
  if (section->body != BW_SOK_BOARD)
    return;

  const BwLine *title = bw_sok_section_title (section);

  counts->all++;
  counts->last_has_key_below = FALSE;
  counts->line_above += bw_sok_section_lone_line (section) != NULL;
  counts->key_above += section->paragraph.has_title_key;
  counts->title_above +=
      title && !(remark_under && title->text == section->first_text.text && section->ends_blank);
}

static BwSokTitles
choose_title_style (const TitleCounts *counts)
{
  if (counts->remark_under == counts->all && counts->title_above < counts->all)
    return BW_SOK_TITLES_UNDER;
  if (counts->key_above == counts->all && !counts->last_has_key_below)
    return BW_SOK_TITLES_KEYED_ABOVE;
  if (counts->line_above == counts->all && counts->all > 1 && !counts->last_has_line_below)
    return BW_SOK_TITLES_ABOVE;
  return BW_SOK_TITLES_USUAL;
}

/* Adds a list of moves to the budget. The board's cells count too, because each list is replayed on
 * a copy of the board. */
static gboolean
charge_moves (const GString *moves, BwRect frame, BwReadBudget *budget, GError **error)
{
  guint64 count = 0;

  return bw_run_length_measure (moves->str, moves->len, &count, error)
         && bw_check_move_count (count, error)
         && bw_budget_spend (
             budget, 0, count + sizeof (BwSolution) + (guint64) frame.width * frame.height, error);
}

gboolean
bw_sok_prescan (const BwReader *reader, BwSokTitles *titles, GError **error)
{
  g_auto (BwSokCursor) cursor = bw_sok_cursor_make (reader);
  g_auto (BwTextBoard) board = bw_text_board_make (&bw_xsb_dialect);
  BwSokSection section = { 0 };
  BwReadBudget budget = { 0 };
  TitleCounts counts = { 0 };

  do
    {
      gboolean follows_board = section.body == BW_SOK_BOARD;

      bw_sok_cursor_next (&cursor, &section);
      count_section (&counts, &section, follows_board);
      if (section.body == BW_SOK_MOVES && !charge_moves (cursor.moves, board.frame, &budget, error))
        return bw_reader_locate (reader, (BwPlace){ section.board.line.number }, error);
      if (section.body == BW_SOK_BOARD
          && !bw_text_board_charge (&board, &section.board, reader, &budget, error))
        return FALSE;
      if (!bw_progress_update (reader->progress, cursor.scanner.at - reader->data, 2 * reader->size,
                               error))
        return FALSE;
    }
  while (section.body != BW_SOK_END);
  *titles = choose_title_style (&counts);
  return TRUE;
}
