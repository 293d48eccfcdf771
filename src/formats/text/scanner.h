/* Cuts a text into lines of prose and blocks of rows, for every text format. */
#pragma once

#include "formats/reader.h"

/* A line without its end, its trailing spaces and any mail quoting. */
typedef struct
{
  const char *text;
  gsize length;
  guint number;
  guint indent; /* the quoting's length, for columns in messages */
} BwLine;

/* How a format spells rows. */
typedef struct
{
  guint8 cells[256];   /* a character's cell plus one; 0 for what is no cell */
  const char *typical; /* the characters that make a line look like a row */
  /* Spaces are floor, rows can have run lengths, and bare floor above and below is dropped. */
  gboolean is_xsb;
} BwDialect;

/* It can be copied, to look ahead or to come back. */
typedef struct
{
  const BwDialect *dialect;
  const char *at, *end;
  guint line_number;
  gboolean unquotes;
} BwScanner;

/* One line of prose, or rows that touch. */
typedef struct
{
  BwLine line;        /* the first */
  BwScanner start;    /* gives its lines again */
  guint n_lines;      /* 0 for prose */
  guint n_rows;       /* whole ones; a line can hold several */
  gboolean has_piece; /* a man, a box or a slot */
  const char *damage; /* the first character that is no cell, or NULL */
  BwPlace damage_place;
} BwChunk;

BwScanner bw_scanner_make (const BwDialect *dialect, const char *text, gsize length);
gboolean bw_scanner_next_line (BwScanner *scanner, BwLine *line);
gboolean bw_scanner_next (BwScanner *scanner, BwChunk *chunk);

/* The rows in the blocks at the start of the text: a format's evidence for itself. */
int bw_scanner_count_rows (BwScanner scanner);

gboolean bw_line_is_row (const BwLine *line, const BwDialect *dialect);
/* Whether the line would be taken for a row, whole or damaged, if it touched a board. */
gboolean bw_line_looks_like_row (const BwLine *line, const BwDialect *dialect);
gboolean bw_line_is_fence (const BwLine *line);
BwLine bw_line_from_string (const char *text);
BwLine bw_line_skip (BwLine line, gsize count);
BwLine bw_line_trim (BwLine line);
gboolean bw_line_has_prefix (const BwLine *line, const char *prefix);
/* Appends the line and an LF. */
void bw_line_append (const BwLine *line, GString *text);
