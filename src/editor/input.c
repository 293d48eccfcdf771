#include "editor/input.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/selection.h"
#include "editor/interactions/stroke.h"

void
bw_editor_press (BwEditor *self, BwPoint at, BwBrushMode mode)
{
  BwInteraction *now = bw_editor_interaction (self);
  const BwTool *tool = bw_editor_tool (self);
  BwPoint origin = bw_editor_level (self)->origin;

  if (now && now->klass->press && now->klass->press (now, at, mode))
    return;
  /* A shape that was begun with the keys is finished first. That may grow the map, and so shift
   * `at`. */
  bw_editor_finish (self);
  bw_stroke_begin (self, mode == BW_BRUSH_ERASE && !tool->paints ? &bw_tool_pencil : tool,
                   bw_point_add (at, bw_point_subtract (origin, bw_editor_level (self)->origin)),
                   mode);
}

void
bw_editor_drag (BwEditor *self, BwPoint at, gboolean is_passing)
{
  BwInteraction *now = bw_editor_interaction (self);

  if (now && now->klass->drag)
    now->klass->drag (now, at, is_passing);
}

void
bw_editor_release (BwEditor *self)
{
  BwInteraction *now = bw_editor_interaction (self);

  if (now && now->klass->release)
    now->klass->release (now);
}

void
bw_editor_arrow (BwEditor *self, BwDirection direction)
{
  BwInteraction *now = bw_editor_interaction (self);

  /* From now on commands act at the cursor, until the pointer moves again. */
  bw_editor_set_pointer (self, NULL);
  if (now && now->klass->arrow)
    now->klass->arrow (now, direction);
  else
    bw_editor_set_cursor (self, bw_point_step (bw_editor_cursor (self), direction));
}

void
bw_editor_act_at_cursor (BwEditor *self, BwBrushMode mode)
{
  BwInteraction *now = bw_editor_interaction (self);
  const BwTool *tool = mode == BW_BRUSH_ERASE ? &bw_tool_pencil : bw_editor_tool (self);

  bw_editor_set_pointer (self, NULL);
  if (now)
    now->klass->act (now, mode);
  else if (mode == BW_BRUSH_ERASE && bw_has_selection (self))
    bw_selection_delete (self);
  else
    {
      bw_stroke_begin (self, tool, bw_editor_cursor (self), mode);
      if (!tool->has_two_ends)
        bw_editor_release (self);
    }
}

gboolean
bw_editor_preview_pen (BwEditor *self, BwPoint at, guint8 *cell)
{
  const BwLevel *level = bw_editor_level (self);

  if (bw_editor_interaction (self) || !bw_editor_tool (self)->paints
      || !bw_rect_contains (bw_rect_grow (bw_map_bounds (level->map), 1), at))
    return FALSE;

  g_autoptr (BwMap) one = bw_map_reframe (level->map, (BwRect){ at.x, at.y, 1, 1 });

  level->kind->paint (one, (BwPoint){ 0, 0 },
                      (BwBrush){ BW_BRUSH_PAINT, (guint8) bw_editor_pen (self) });
  *cell = one->cells[0];
  return TRUE;
}

char *
bw_editor_describe_cell (BwEditor *self, BwPoint at)
{
  const BwLevel *level = bw_editor_level (self);
  const BwMap *map = bw_editor_map (self);
  BwPoint shown =
      bw_point_add (at, bw_point_subtract (level->origin, bw_editor_shown (self)->origin));
  g_autofree char *label = bw_map_contains (map, shown)
                               ? level->kind->pen_label (bw_map_get (map, shown))
                               : g_strdup (_ ("Past the edge"));

  return g_strdup_printf ("[%d, %d] %s", shown.x, shown.y, label);
}
