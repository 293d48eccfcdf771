/* What the benchmarks share. They print their figures, and fail only if the work goes wrong. */
#pragma once

#include <time.h>

#include "support/support.h"

enum
{
  MANY_LEVELS = 50000
};

/* Titled levels of 13 × 12 cells with 11 boxes: the median of published ones. */
static inline BwCollection *
ordinary_levels (guint count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (BwMap) map = random_puzzle (rand, 13, 12, 11);
      g_autofree char *title = g_strdup_printf ("Level %u", i + 1);
      BwLevel *level = bw_level_new (&bw_box_kind, map);

      bw_texts_set (&level->texts, BW_TEXT_TITLE, title);
      g_ptr_array_add (levels, level);
    }
  return bw_collection_new (levels);
}

static inline void
write_levels (const char *path, guint count, const BwFormat *format)
{
  g_autoptr (BwCollection) collection = ordinary_levels (count);
  g_autoptr (GBytes) bytes = save_as (collection, format);

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static inline double
seconds_on (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}
