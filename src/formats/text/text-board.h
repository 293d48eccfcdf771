/* Turns rows of characters into a map, and back. */
#pragma once

#include "formats/text/scanner.h"

extern const BwDialect bw_bxa_dialect;

/* Rows on their way to a map. One is used again for board after board. */
typedef struct
{
  const BwDialect *dialect;
  GString *rows; /* expanded, each with an LF */
  BwRect frame;  /* the board's place in them, once measured */
} BwTextBoard;

BwTextBoard bw_text_board_make (const BwDialect *dialect);
void bw_text_board_clear (BwTextBoard *board);

void bw_text_board_reset (BwTextBoard *board);
gboolean bw_text_board_add (BwTextBoard *board, const BwLine *line, GError **error);
/* Finds the frame, and checks it against the limit. */
gboolean bw_text_board_measure (BwTextBoard *board, GError **error);
BwMap *bw_text_board_to_map (const BwTextBoard *board);

/* Resets, adds and measures the rows of a block that has no damage; the error has its place. */
gboolean bw_text_board_take (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                             GError **error);
/* As bw_text_board_take(), and charges the level to `budget`; a damaged one is only counted. */
gboolean bw_text_board_charge (BwTextBoard *board, const BwChunk *block, const BwReader *reader,
                               BwReadBudget *budget, GError **error);
/* Leaves out a block that has damage, with a warning. */
void bw_text_board_skip (const BwChunk *block, BwReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTextBoard, bw_text_board_clear)
