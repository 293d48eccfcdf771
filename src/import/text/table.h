/* Rows that are cut into symbols, in one of the ways that a text may be meant. */
#pragma once

#include "import/text/rows.h"

/* The index of a symbol in a table, from 1. */
typedef guint32 BwCell;

typedef struct
{
  guint start, length; /* among the cells */
  guint row;           /* that it comes from */
  gboolean is_first;   /* of a run: strips that touch */
} BwTableRow;

typedef struct
{
  GArray *cells, *strips;
  GPtrArray *symbols; /* their texts; the first is of no symbol */
} BwTable;

typedef enum
{
  BW_CUT_CELLS, /* the rows come cut */
  BW_CUT_WIDTH, /* into so many characters, as a reader sees them */
  BW_CUT_SPACES,
  BW_CUT_FIELDS, /* as in CSV */
  BW_CUT_NAMES   /* into :shortcodes: and the symbols of a legend, and else into characters */
} BwCutKind;

typedef struct
{
  BwCutKind kind;
  int width;
  char separator;
  gboolean ignores_case;
  gboolean pairs_spaces;  /* which are half as wide as the other symbols */
  const BwLegend *legend; /* may be NULL */
} BwCut;

/* A row that this cut makes no sense of gets no strip, and ends its run. */
BwTable *bw_table_cut (const BwRows *rows, BwCut cut);
BwTable *bw_table_new (GPtrArray *symbols);
void bw_table_free (BwTable *table);

static inline const BwTableRow *
bw_table_strip (const BwTable *table, guint y)
{
  return &g_array_index (table->strips, BwTableRow, y);
}

static inline const BwCell *
bw_table_cells (const BwTable *table, guint y)
{
  return &g_array_index (table->cells, BwCell, bw_table_strip (table, y)->start);
}

static inline guint
bw_table_width (const BwTable *table, guint y)
{
  return bw_table_strip (table, y)->length;
}

/* Past the last strip of the run that `y` is in. */
guint bw_table_run_end (const BwTable *table, guint y);
/* Whether the strips from `first` to before `end` are all of one width. */
gboolean bw_table_is_even (const BwTable *table, guint first, guint end);
/* Whether the symbol is empty, or spaces. */
gboolean bw_table_is_blank (const BwTable *table, BwCell cell);

/* Counts symbols, and starts again at the cost of those that it has seen. */
typedef struct
{
  guint *counts;
  BwCell *seen;
  guint n_seen, total;
} BwTally;

BwTally bw_tally_make (const BwTable *table);
void bw_tally_clear (BwTally *tally);
void bw_tally_reset (BwTally *tally);
/* Starts again, with the strips from `first` to before `end`. */
void bw_tally_strips (BwTally *tally, const BwTable *table, guint first, guint end);
/* Whether the strips have the few symbols of a level or of a part of one. Uses the tally. */
gboolean bw_table_may_be_layer (const BwTable *table, BwTally *tally, guint first, guint end);
/* Whether a symbol is there once, as the man is. */
gboolean bw_tally_has_single (const BwTally *tally);

static inline void
bw_tally_add (BwTally *tally, BwCell cell)
{
  if (tally->counts[cell]++ == 0)
    tally->seen[tally->n_seen++] = cell;
  tally->total++;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwTable, bw_table_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTally, bw_tally_clear)
