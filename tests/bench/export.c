/* What a PDF of many levels takes. */
#include "bench.h"
#include "export/picture.h"

enum
{
  LEVELS = 4000
};

int
main (void)
{
  g_autoptr (BwCollection) collection = ordinary_levels (LEVELS);
  g_autoptr (GArray) indices = bw_indices_new (0, LEVELS);
  double start = seconds_on (CLOCK_PROCESS_CPUTIME_ID);
  g_autoptr (GBytes) bytes = bw_picture_format_by_name ("pdf")->draw (
      &(BwSheetLevels){ collection, indices }, BW_DEFAULT_TILE_SIZE, NULL);

  g_assert_nonnull (bytes);
  g_print ("PDF of %d levels: %.1f s, %.1f MB\n", LEVELS,
           seconds_on (CLOCK_PROCESS_CPUTIME_ID) - start, (double) g_bytes_get_size (bytes) / 1e6);
  return 0;
}
