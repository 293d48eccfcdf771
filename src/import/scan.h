/* Grids of symbols whose meaning is not known yet, as found in a text or a picture. */
#pragma once

#include "boxes/map.h"
#include "import/looks.h"

enum
{
  BW_LEAST_SIDE = 3,    /* of a grid */
  BW_NO_SYMBOL = 0,     /* in a grid: past the end of a short row */
  BW_MOST_SYMBOLS = 256 /* that one included */
};

#define BW_NO_ROLE BW_N_ROLES

typedef struct
{
  char text[BW_SYMBOL_SIZE]; /* as the source writes it; empty for an empty field */
  BwCellRole stated;         /* by the source's own legend, or BW_NO_ROLE */
} BwSymbol;

typedef struct
{
  BwMap *cells;          /* each is the index of a symbol */
  char *title;           /* or NULL */
  guint line, last_line; /* in a text, from 1 */
} BwGrid;

typedef struct
{
  BwSymbol symbols[BW_MOST_SYMBOLS];
  guint n_symbols; /* the first is BW_NO_SYMBOL */
  GArray *grids;   /* of BwGrid */
  /* The name of the export format that writes such a file, or NULL. A static string. */
  const char *format;
  BwLooks *looks; /* of a picture's symbols; else NULL */
} BwScan;

/* For each symbol of a scan. */
typedef struct
{
  BwCellRole of[BW_MOST_SYMBOLS];
} BwRoles;

BwScan *bw_scan_new (void);
void bw_scan_free (BwScan *scan);
/* BW_NO_SYMBOL if the scan has no such symbol. */
guint8 bw_scan_find_symbol (const BwScan *scan, const char *text);
/* Finds or adds it. BW_NO_SYMBOL if the text is too long, or the alphabet is full. */
guint8 bw_scan_add_symbol (BwScan *scan, const char *text);
/* States the roles of the legend's symbols; of two roles for a symbol, the first. `legend` may be
 * NULL. */
void bw_scan_state (BwScan *scan, const BwLegend *legend);
/* How many of the legend's roles have a symbol that the scan has. */
guint bw_scan_count_matches (const BwScan *scan, const BwLegend *legend);
void bw_scan_add_grid (BwScan *scan, const BwMap *cells, const char *title, guint line,
                       guint last_line);

/* Where several symbols share a role, it has the most frequent. */
BwLegend bw_scan_legend (const BwScan *scan, const BwRoles *roles);
/* The box map of a grid, of the grid's size. */
BwMap *bw_roles_apply (const BwRoles *roles, const BwMap *cells);

static inline const BwGrid *
bw_scan_grid (const BwScan *scan, guint index)
{
  return &g_array_index (scan->grids, BwGrid, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwScan, bw_scan_free)
