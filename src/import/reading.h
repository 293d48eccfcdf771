/* The ways to give roles to a scan's symbols, ranked by what can be counted. */
#pragma once

#include "import/sample.h"

/* What a fault adds to a reading's cost, for each grid that has it. A second symbol for a role
 * costs 2 to 4, so it is taken where it mends a fault, and nowhere else. */
enum
{
  BW_COST_STRANDED = 5,
  BW_COST_MANY_MEN = 10,
  BW_COST_DRAFT = 10, /* a mismatch in a picture, at least */
  BW_COST_UNSOLVABLE = 12,
  BW_COST_MISMATCH = 14, /* at least; up to twice that */
  BW_COST_OPEN = 22,
  BW_COST_NO_PUZZLE = 40 /* no man, or nothing to push */
};

typedef struct
{
  BwRoles roles;
  double cost; /* summed over the sample */
  double
      of_counts; /* the part of it that is bw_count_cost(); walls in a play area may change that */
  guint64 identity; /* the same for readings that differ only outside the play areas */
} BwReading;

/* An array of BwReading with the cheapest few, in rising order. It has at least one. */
GArray *bw_find_readings (const BwSample *sample);
/* Of a play area with so many loose boxes and empty slots. */
double bw_count_cost (const BwScan *scan, int boxes, int slots);
