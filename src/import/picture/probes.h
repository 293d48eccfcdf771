/* The cells by which a lattice is judged. */
#pragma once

#include "import/picture/pixels.h"

enum
{
  BW_MOST_PROBES = 320
};

typedef struct
{
  BwPoint cells[BW_MOST_PROBES];
  int count;
} BwProbes;

/* A cell that is like its neighbours looks the same wherever it is cut, and is never picked. */
typedef enum
{
  /* Near something that comes again in its row or column, as print, frames and photos do not. */
  BW_PROBE_TILES,
  BW_PROBE_ALL, /* in a small board, little comes again */
  BW_N_PROBINGS
} BwProbing;

/* A sample of the cells of `area`. */
BwProbes bw_pick_probes (const BwPixels *picture, BwLattice lattice, BwRect area,
                         BwProbing probing);
