/* The pieces of a text that may be rows of a grid, and the words that stand around them. */
#pragma once

#include "core/legend.h"
#include "formats/reader.h"
#include "import/text/code/spots.h"

enum
{
  BW_CELL_END = 0x1f /* follows each cell of a row that its source has cut already */
};

typedef struct
{
  guint start, length; /* in the pool */
  guint line, last_line;
  guint16 width;   /* that the source last gave for a grid, or 0 */
  guint8 is_first; /* it does not go on from the row before */
} BwRow;

/* The name of a part of the source that holds the rows from `first` to before `end`. */
typedef struct
{
  guint first, end;
  char *text;
  gboolean is_weak; /* a key or an id, which any other title beats */
} BwCaption;

/* A comment that stands before the row `before`. */
typedef struct
{
  guint before, line;
  guint start; /* in the pool */
} BwRemark;

typedef struct
{
  GString *pool;
  GArray *rows, *remarks;
  GArray *captions;   /* the inner before the outer */
  GArray *spots;      /* of BwListedPiece; empty unless the source is a program */
  BwLegend legend;    /* what the source's own constants say */
  guint16 width;      /* for the next row */
  gboolean is_broken; /* the next row is a first one */
} BwRows;

BwRows *bw_rows_new (void);
void bw_rows_free (BwRows *rows);
void bw_rows_add (BwRows *rows, const char *text, gsize length, guint line, guint last_line);
/* Adds each line of a text that starts on `line`. A CR ends a row, but no line of the source. */
void bw_rows_add_lines (BwRows *rows, const char *text, guint line);
/* Sets the rows from `first` on apart from their neighbours, if there are several. */
void bw_rows_close (BwRows *rows, guint first);
/* Names the rows from `first` on. */
void bw_rows_add_caption (BwRows *rows, guint first, const char *text, gboolean is_weak);
void bw_rows_add_remark (BwRows *rows, const char *text, guint line);

static inline BwRow *
bw_rows_get (const BwRows *rows, guint index)
{
  return &g_array_index (rows->rows, BwRow, index);
}

/* What counts as a row in the source of a program, or in JSON. */
typedef enum
{
  BW_CODE_STRINGS,
  BW_CODE_LISTS, /* the values within a pair of brackets, which come cut */
  BW_CODE_LINES  /* the same, a line at a time */
} BwCodeRows;

BwRows *bw_code_rows (const char *text, BwCodeRows kind);
/* The texts of elements or, `as_cells`, the elements whose children are a cell each. */
BwRows *bw_xml_rows (BwReader *reader, gboolean as_cells, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwRows, bw_rows_free)
