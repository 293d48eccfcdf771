/* Builds a map from rows of text: expands run lengths and tabs, removes the common indent, and
 * checks the size before a map is allocated. */
#pragma once

#include "formats/text/scanner.h"

extern const BwDialect bw_bxa_dialect;

/* The rows of one board. A reader reuses the same BwTextBoard for all its boards. */
typedef struct
{
  const BwDialect *dialect;
  GString *rows; /* expanded, each with an LF; empty it to start the next board */
  BwRect frame;  /* the part of `rows` that is the board; set by measuring */
} BwTextBoard;

/* Returns an empty board, which bw_text_board_clear() frees. */
BwTextBoard bw_text_board_make (const BwDialect *dialect);
void bw_text_board_clear (BwTextBoard *board);

/* Adds the row or rows of a line. Fails on malformed run lengths, or if the board gets too
 * large. */
gboolean bw_text_board_add (BwTextBoard *board, const BwLine *line, GError **error);
/* Sets `frame`, and fails if it is larger than a level may be. */
gboolean bw_text_board_measure (BwTextBoard *board, GError **error);
/* Returns a new map of a board that has been measured. */
BwMap *bw_text_board_to_map (const BwTextBoard *board);

/* Replaces the rows by those of an undamaged block, and measures them. The error names the file and
 * the line. */
gboolean bw_text_board_take (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                             GError **error);
/* Does the same, and adds the level and its size to `budget`. A damaged block is allowed here, and
 * counts as a level of no size. */
gboolean bw_text_board_charge (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                               BwReadBudget *budget, GError **error);
/* Records in `reader` that a damaged block is skipped, and adds a warning. */
void bw_text_board_skip (const BwChunk *block, BwReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTextBoard, bw_text_board_clear)
