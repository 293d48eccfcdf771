#include <glib/gi18n-lib.h>

#include "editor/tools/tool.h"

/* The cells like `seed` that join it by their sides. */
static void
spread (const BwMap *map, BwPoint seed, GArray *cells)
{
  g_autofree guint8 *seen = g_malloc0 (bw_map_area (map));

  seen[bw_map_index (map, seed)] = 1;
  bw_points_add (cells, seed);
  for (guint i = 0; i < cells->len; i++)
    for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
      {
        BwPoint at = bw_point_step (bw_points_get (cells, i), d);

        if (!bw_map_contains (map, at) || seen[bw_map_index (map, at)]
            || bw_map_get (map, at) != bw_map_get (map, seed))
          continue;
        seen[bw_map_index (map, at)] = 1;
        bw_points_add (cells, at);
      }
}

static void
apply (const BwGesture *gesture, BwEdit *edit)
{
  BwPoint seed = bw_gesture_end (gesture);
  g_autoptr (GArray) cells = bw_points_new ();

  if (!bw_map_contains (edit->level->map, seed))
    return;
  spread (edit->level->map, seed, cells);
  /* A pen of which there is only one, such as the man, paints only the last cell, so that is the
   * seed. */
  bw_points_add (cells, seed);
  bw_edit_stroke (edit, cells, gesture->brush);
}

const BwTool bw_tool_fill = {
  .name = "fill",
  .label = N_ ("Fill"),
  .paints = TRUE,
  .apply = apply,
};
