/* The grids that one way of reading a text gives. */
#pragma once

#include "formats/reader.h"
#include "import/scan.h"

typedef struct
{
  guint line, last_line;
} BwLines;

typedef struct
{
  BwScan *scan;
  GArray *left_out; /* of BwLines: what looks like a grid, and is not in the scan */
  guint n_enclosed; /* grids in which one symbol closes a room */
  guint64 n_cells;
  int strain;               /* how far-fetched this way of reading is, in the points of credit.c */
  gboolean has_unsure_axes; /* pieces were placed that fit with rows and columns exchanged too */
  gboolean trusts_roles;    /* the stated ones are the format's, and no mere hints */
  gboolean is_settled; /* it is known which roles are stated, and what the best reading costs */
  double cost;
  GError *excess; /* a limit that was passed, with no place; no grid is added after it */
  guint excess_line;
} BwGridSet;

BwGridSet *bw_grid_set_new (void);
void bw_grid_set_free (BwGridSet *finding);
/* Returns an empty grid to fill and add, or NULL for one past the limits, which is noted. */
BwMap *bw_grid_set_start_grid (BwGridSet *finding, gint64 width, gint64 height, BwLines lines);
void bw_grid_set_leave_out (BwGridSet *finding, BwLines lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGridSet, bw_grid_set_free)
