#include <glib/gi18n-lib.h>

#include "editor/tools/tool.h"

static gboolean
drags_selection (const BwGesture *gesture)
{
  return bw_rect_contains (gesture->before.selection, bw_gesture_start (gesture));
}

static BwRect
dragged (const BwGesture *gesture)
{
  BwPoint way = bw_point_subtract (bw_gesture_end (gesture), bw_gesture_start (gesture));
  BwRect from = gesture->before.selection;

  return (BwRect){ from.x + way.x, from.y + way.y, from.width, from.height };
}

static void
choose (const BwGesture *gesture, const BwMap *map, BwToolState *choice)
{
  choice->selection = drags_selection (gesture)
                          ? dragged (gesture)
                          : bw_rect_overlap (bw_gesture_span (gesture), bw_map_bounds (map));
}

static void
apply (const BwGesture *gesture, BwEdit *edit)
{
  if (!drags_selection (gesture)
      || bw_point_equal (bw_gesture_start (gesture), bw_gesture_end (gesture)))
    return;

  BwRect to = dragged (gesture);
  g_autoptr (BwMap) piece = bw_map_reframe (edit->level->map, gesture->before.selection);

  bw_edit_place (edit, piece, (BwPoint){ to.x, to.y }, gesture->before.selection, NULL);
}

const BwTool bw_tool_select = {
  .name = "select",
  .label = N_ ("Move Selection"),
  .has_two_ends = TRUE,
  .apply = apply,
  .choose = choose,
};
