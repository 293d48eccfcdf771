#include "editor/interactions/stroke.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  BwInteraction base;
  BwGesture gesture;
  guint shown_length; /* how much of the path the board reflects */
} Stroke;

static void
choose (BwEditor *editor, BwToolState choice)
{
  bw_editor_set_pen (editor, choice.pen);
  bw_editor_set_selection (editor, choice.selection);
}

static void
show (Stroke *self)
{
  BwEditor *editor = self->base.editor;
  const BwGesture *gesture = &self->gesture;
  g_auto (BwEdit) edit = bw_edit_begin (bw_editor_level (editor));
  BwToolState choice = gesture->before;

  self->shown_length = gesture->path->len;
  self->base.is_moving = gesture->path->len > 1;
  edit.symmetry = bw_editor_symmetry (editor);
  if (gesture->tool->apply)
    gesture->tool->apply (gesture, &edit);

  g_autoptr (BwLevel) next = bw_edit_finish (&edit);

  bw_editor_update (editor, next, FALSE);
  if (!gesture->tool->choose)
    return;
  gesture->tool->choose (gesture, edit.level->map, &choice);
  choose (editor, choice);
}

static void
drag (BwInteraction *interaction, BwPoint at, gboolean is_passing)
{
  Stroke *self = (Stroke *) interaction;

  bw_append_line (self->gesture.path, bw_gesture_end (&self->gesture), at);
  if (!is_passing && self->gesture.path->len != self->shown_length)
    show (self);
}

static void
release (BwInteraction *interaction)
{
  const BwGesture *gesture = &((Stroke *) interaction)->gesture;
  BwEditor *editor = interaction->editor;
  gboolean has_picked = gesture->tool == &bw_tool_picker;

  bw_editor_set_cursor (editor, bw_gesture_end (gesture));
  bw_editor_finish (editor);
  if (has_picked)
    bw_editor_set_tool (editor, NULL);
}

static void
arrow (BwInteraction *self, BwDirection direction)
{
  bw_editor_set_cursor (self->editor, bw_point_step (bw_editor_cursor (self->editor), direction));
  drag (self, bw_editor_cursor (self->editor), FALSE);
}

static gboolean
cancel (BwInteraction *interaction)
{
  BwGesture gesture = ((Stroke *) interaction)->gesture;
  BwEditor *editor = interaction->editor;

  bw_editor_end (editor);
  if (gesture.tool->choose)
    choose (editor, gesture.before);
  return TRUE;
}

static void
act (BwInteraction *self, BwBrushMode mode)
{
  if (mode == BW_BRUSH_ERASE)
    cancel (self);
  else
    release (self);
}

static void
clear (BwInteraction *self)
{
  g_array_unref (((Stroke *) self)->gesture.path);
}

void
bw_stroke_begin (BwEditor *editor, const BwTool *tool, BwPoint at, BwBrushMode mode)
{
  static const BwInteractionClass klass = { NULL, drag, release, arrow, act, cancel, NULL, clear };
  Stroke stroke = { { &klass, .step = mode == BW_BRUSH_ERASE ? _ ("Erase") : _ (tool->label),
                      .is_held = TRUE, .start = at } };
  Stroke *self = (Stroke *) bw_editor_begin (editor, &stroke.base, sizeof stroke);
  guint8 pen = (guint8) bw_editor_pen (editor);

  self->gesture =
      (BwGesture){ bw_points_new (), { mode, pen }, tool, { pen, bw_editor_selection (editor) } };
  bw_points_add (self->gesture.path, at);
  show (self);
}
