/* Gives grids the titles that stand beside them. */
#pragma once

#include "import/scan.h"
#include "import/text/rows.h"

typedef struct
{
  guint first, end;
} BwRowSpan;

/* `spans` has the rows of each of the scan's grids. */
void bw_find_titles (BwScan *scan, const BwRows *rows, const GArray *spans);
