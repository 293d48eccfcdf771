/* What a search in the background may spend. */
#pragma once

#include "solver/solve.h"

enum
{
  /* A stroke or a running timeline is searched only where it pauses for this long. */
  BW_REST_MILLISECONDS = 80
};

typedef struct
{
  double seconds; /* 0 for no search */
  gsize memory;   /* bytes */
} BwLimits;

BwLimits bw_limits_default (void);
/* For "Search Longer". */
BwLimits bw_limits_raise (BwLimits limits);
/* They leave a core to the window. */
BwSolveOptions bw_limits_to_options (BwLimits limits, const atomic_bool *cancel);
