/* Cuts the community's text format into sections: some prose, and the board or moves after it. */
#pragma once

#include "formats/text/scanner.h"

typedef enum
{
  BW_SOK_END,
  BW_SOK_BOARD,
  BW_SOK_MOVES
} BwSokBody;

/* Lines of text that touch. A line that is absent has no `text`. */
typedef struct
{
  BwLine first, last;
  gboolean follows_blank;
  gboolean has_title_key;
} BwSokParagraph;

typedef struct
{
  BwScanner prose;
  guint n_lines;
  BwLine first_text;
  BwSokParagraph paragraph; /* the last */
  gboolean ends_blank;
  gboolean has_title_key, has_collection_key;

  BwSokBody body;
  BwChunk board; /* for moves, only its line is set */
  BwLine key;    /* that stands before moves on their line */
} BwSokSection;

typedef struct
{
  BwScanner scanner;
  const char *rowless_until, *moveless_until; /* what was looked at is not tried again */
  gboolean after_board;
  const BwMap *map; /* where set, moves that do not replay on it can be a title */
  GString *moves;   /* of the last section, still run-length encoded */
} BwSokCursor;

BwSokCursor bw_sok_cursor_make (const BwReader *reader);
void bw_sok_cursor_clear (BwSokCursor *cursor);
void bw_sok_cursor_next (BwSokCursor *cursor, BwSokSection *section);

/* The last line of the prose, if it stands alone and could be a title; or NULL. */
const BwLine *bw_sok_section_lone_line (const BwSokSection *section);
/* The line that gives the body its title, or NULL. */
const BwLine *bw_sok_section_title (const BwSokSection *section);
/* Whether the prose starts with a `;` line directly under the body before it. */
gboolean bw_sok_section_starts_with_remark (const BwSokSection *section);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwSokCursor, bw_sok_cursor_clear)
