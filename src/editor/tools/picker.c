#include <glib/gi18n-lib.h>

#include "editor/tools/tool.h"

static void
choose (const BwGesture *gesture, const BwMap *map, BwToolState *choice)
{
  if (bw_map_contains (map, bw_gesture_end (gesture)))
    choice->pen = bw_map_get (map, bw_gesture_end (gesture));
}

const BwTool bw_tool_picker = { .name = "picker", .label = N_ ("Picker"), .choose = choose };
