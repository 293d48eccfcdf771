/* Splits a .sok or .xsb file into sections. A section is some lines of prose and the body that
 * follows them: a board, a list of moves, or the end of the file. Its lines point into the reader's
 * text. */
#pragma once

#include "formats/text/scanner.h"

typedef enum
{
  BW_SOK_END,
  BW_SOK_BOARD,
  BW_SOK_MOVES
} BwSokBody;

/* Adjacent lines of prose. If there are none, the `text` of both lines is NULL. */
typedef struct
{
  BwLine first, last;
  gboolean follows_blank;
  gboolean has_title_key;
} BwSokParagraph;

typedef struct
{
  /* The position of the first of the `n_lines` lines of prose. */
  BwScanner prose;
  guint n_lines;
  BwLine first_text;
  BwSokParagraph paragraph; /* the last paragraph of the prose */
  gboolean ends_blank;
  gboolean has_title_key, has_collection_key;

  BwSokBody body;
  BwChunk board; /* for moves, only its line is set */
  BwLine key;    /* the key, if the moves follow one on the same line */
} BwSokSection;

typedef struct
{
  BwScanner scanner;
  /* Up to these places the text is known to start no board, and no moves. They keep the scan
   * linear. */
  const char *rowless_until, *moveless_until;
  gboolean after_board;
  /* The last board, or NULL. If it is set, a line that looks like moves but cannot be played on it
   * may be a title. */
  const BwMap *map;
  GString *moves; /* of the last section, still run-length encoded */
} BwSokCursor;

/* Returns a cursor at the start of the reader's text, which bw_sok_cursor_clear() frees. */
BwSokCursor bw_sok_cursor_make (const BwReader *reader);
void bw_sok_cursor_clear (BwSokCursor *cursor);
/* Fills in the next section. The last one has the body BW_SOK_END. */
void bw_sok_cursor_next (BwSokCursor *cursor, BwSokSection *section);

/* The last line of the prose, if it stands alone and could be a title; or NULL. */
const BwLine *bw_sok_section_lone_line (const BwSokSection *section);
/* The line that gives the body its title, or NULL. */
const BwLine *bw_sok_section_title (const BwSokSection *section);
/* Whether the prose starts with a `;` line directly under the body before it. */
gboolean bw_sok_section_starts_with_remark (const BwSokSection *section);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwSokCursor, bw_sok_cursor_clear)
