/* Reads the cells under lattices in every promising way, and keeps the best reading. */
#pragma once

#include "import/picture/pixels.h"
#include "import/scan.h"

typedef struct
{
  const BwPixels *picture;
  /* The scan has all cells of a lattice, and there is one however poor it is. */
  gboolean keeps_lattice;
  guint work; /* so far */

  BwScan *scan;      /* the best, or NULL */
  BwLattice lattice; /* of its grid */
  double cost;       /* of its faults, on the scale of reading.h */
  double rating;     /* the same, less what speaks for it */
} BwJudge;

BwJudge bw_judge_begin (const BwPixels *picture, gboolean keeps_lattice);
/* Returns the cells around the likeliest room, which are empty if there is none. */
BwRect bw_judge_hear (BwJudge *judge, BwLattice lattice);
/* It is sure, or has worked long enough. */
gboolean bw_judge_has_finished (const BwJudge *judge);
/* Once a level is found, finer lattices would only cut up its tiles. */
gboolean bw_judge_would_hear (const BwJudge *judge, double cell_area);
