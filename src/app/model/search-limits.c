#include "app/model/search-limits.h"

#include <unistd.h>

enum
{
  DEFAULT_SECONDS = 5,
  DEFAULT_MIB = 512,
  LONGER_TIMES = 6,
  LONGER_MIB = 2048,
  MAX_THREADS = 4
};

BwLimits
bw_limits_default (void)
{
  return (BwLimits){ DEFAULT_SECONDS, (gsize) DEFAULT_MIB << 20 };
}

BwLimits
bw_limits_raise (BwLimits limits)
{
  guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * (guint64) sysconf (_SC_PAGESIZE);
  gsize memory = MIN ((guint64) LONGER_MIB << 20, installed / 2);

  return (BwLimits){ limits.seconds * LONGER_TIMES, MAX (limits.memory, memory) };
}

BwSolveOptions
bw_limits_to_options (BwLimits limits, const atomic_bool *cancel)
{
  guint spare = g_get_num_processors () - 1;

  return (BwSolveOptions){ .seconds = limits.seconds,
                           .memory = limits.memory,
                           .threads = CLAMP (spare, 1, MAX_THREADS),
                           .cancel = cancel };
}
