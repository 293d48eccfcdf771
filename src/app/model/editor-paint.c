#include "app/model/editor-paint.h"

#include <glib/gi18n.h>

#include "app/model/editor-play.h"
#include "app/model/editor-selection.h"
#include "app/model/overlay.h"
#include "app/model/proposals.h"

void
bw_editor_set_pen (BwEditor *self, guint pen)
{
  if (pen >= self->level->kind->count_pens (self->level))
    return;
  if (!self->tool->paints)
    bw_editor_set_tool (self, self->paint_tool);
  self->pen = self->gesture.before.pen = (guint8) pen;
  bw_editor_changed (self, BW_CHANGE_PEN);
}

void
bw_editor_set_tool (BwEditor *self, const BwTool *tool)
{
  bw_editor_drop (self);
  bw_editor_cancel (self);
  bw_editor_deselect (self);
  self->tool = tool;
  if (tool->paints)
    self->paint_tool = tool;
  bw_editor_changed (self, BW_CHANGE_PEN);
}

void
bw_editor_set_symmetry (BwEditor *self, BwSymmetry symmetry)
{
  self->symmetry = symmetry;
  bw_editor_changed (self, BW_CHANGE_PEN);
}

gboolean
bw_editor_preview_pen (BwEditor *self, BwPoint at, guint8 *cell)
{
  if (self->play || self->gesture.path || self->proposals->preview || !self->tool->paints
      || !bw_rect_contains (bw_rect_grow (bw_map_bounds (self->level->map), 1), at))
    return FALSE;

  g_autoptr (BwMap) one = bw_map_reframe (self->level->map, (BwRect){ at.x, at.y, 1, 1 });

  self->level->kind->paint (one, (BwPoint){ 0, 0 }, (BwBrush){ BW_BRUSH_PAINT, self->pen });
  *cell = one->cells[0];
  return TRUE;
}

static void
set_choice (BwEditor *self, BwChoice choice)
{
  BwChange changes = BW_CHANGE_POINTER | (choice.pen != self->pen ? BW_CHANGE_PEN : 0);

  self->pen = choice.pen;
  self->selection = choice.selection;
  bw_editor_changed (self, changes);
}

static void
show_gesture (BwEditor *self)
{
  const BwGesture *gesture = &self->gesture;
  BwChoice choice = gesture->before;

  self->shown_length = gesture->path->len;
  if (gesture->tool->choose)
    gesture->tool->choose (gesture, self->level->map, &choice);
  if (self->floating)
    {
      bw_editor_float_to (self, bw_rect_corner (choice.selection));
      return;
    }

  g_auto (BwEdit) edit = bw_edit_begin (self->level);

  edit.symmetry = self->symmetry;
  if (gesture->tool->apply)
    gesture->tool->apply (gesture, &edit);

  g_autoptr (BwLevel) next = bw_edit_finish (&edit);

  bw_editor_preview (self, next);
  if (gesture->tool->choose)
    set_choice (self, choice);
}

/* Picking a piece up or putting it back changes no cell, so nothing else would tell of it. */
static void
follow_piece (BwEditor *self)
{
  if (bw_overlay_follow (self->overlay))
    bw_editor_changed (self, BW_CHANGE_ASSISTANT);
}

static void
begin_gesture (BwEditor *self, const BwTool *tool, BwPoint at, BwBrushMode mode)
{
  g_clear_pointer (&self->gesture.path, g_array_unref);
  self->gesture =
      (BwGesture){ bw_points_new (), { mode, self->pen }, tool, { self->pen, self->selection } };
  bw_points_add (self->gesture.path, at);
  show_gesture (self);
  follow_piece (self);
}

void
bw_editor_press (BwEditor *self, BwPoint at, BwBrushMode mode)
{
  gboolean erases = mode == BW_BRUSH_ERASE;

  /* A stroke would land on a map that is not the one in view. */
  if (bw_proposals_end_preview (self->proposals))
    return;
  /* The pointer takes over from a shape that the keyboard began. */
  if (self->gesture.path && !self->play && !self->floating)
    bw_editor_cancel (self);
  g_clear_pointer (&self->gesture.path, g_array_unref);
  if (self->play)
    bw_editor_play_press (self, at, mode);
  else if (self->floating && (erases || !bw_rect_contains (self->selection, at)))
    bw_editor_drop (self);
  else
    begin_gesture (self, erases && !self->tool->paints ? &bw_tool_pencil : self->tool, at, mode);
}

void
bw_editor_pass_over (BwEditor *self, BwPoint at)
{
  if (self->gesture.path)
    bw_append_line (self->gesture.path, bw_gesture_end (&self->gesture), at);
}

void
bw_editor_drag (BwEditor *self, BwPoint at)
{
  bw_editor_pass_over (self, at);
  if (!self->gesture.path || self->gesture.path->len == self->shown_length)
    return;
  if (self->play)
    bw_editor_play_drag (self);
  else
    show_gesture (self);
}

void
bw_editor_release (BwEditor *self)
{
  if (!self->gesture.path)
    return;

  if (self->play)
    {
      bw_editor_play_release (self);
      return;
    }

  g_autoptr (BwLevel) next = bw_level_ref (self->shown);
  const char *name =
      self->gesture.brush.mode == BW_BRUSH_ERASE ? _("Erase") : _(self->gesture.tool->label);

  self->cursor = bw_rect_clamp (bw_rect_grow (bw_map_bounds (self->level->map), 1),
                                bw_gesture_end (&self->gesture));
  g_clear_pointer (&self->gesture.path, g_array_unref);
  if (!self->floating)
    bw_editor_commit_selecting (self, next, name, self->selection);
  if (self->gesture.tool == &bw_tool_picker)
    bw_editor_set_tool (self, self->paint_tool);
  follow_piece (self);
}

gboolean
bw_editor_cancel (BwEditor *self)
{
  if (self->play)
    return bw_editor_play_cancel (self);
  if (!self->gesture.path && !self->floating)
    return bw_proposals_end_preview (self->proposals);

  BwChoice choice = self->floating ? (BwChoice){ .pen = self->pen } : self->gesture.before;

  g_clear_pointer (&self->gesture.path, g_array_unref);
  g_clear_pointer (&self->floating, bw_map_unref);
  bw_editor_preview (self, self->level);
  set_choice (self, choice);
  return TRUE;
}

void
bw_editor_arrow (BwEditor *self, BwDirection direction)
{
  if (self->play)
    bw_editor_play_arrow (self, direction);
  else if (self->floating)
    bw_editor_float_to (self, bw_point_step (bw_rect_corner (self->selection), direction));
  else
    {
      bw_editor_set_cursor (self, bw_point_step (self->cursor, direction));
      bw_editor_drag (self, self->cursor);
    }
}

void
bw_editor_act_at_cursor (BwEditor *self, BwBrushMode mode)
{
  if (self->play)
    {
      bw_editor_play_act (self, mode);
      return;
    }

  gboolean erases = mode == BW_BRUSH_ERASE;

  if (bw_proposals_end_preview (self->proposals))
    return;
  if (erases && bw_editor_has_selection (self))
    bw_editor_delete_selection (self);
  else if (self->floating)
    bw_editor_drop (self);
  else if (self->gesture.path && !erases)
    bw_editor_release (self);
  else
    {
      begin_gesture (self, erases ? &bw_tool_pencil : self->tool, self->cursor, mode);
      if (!self->gesture.tool->has_two_ends)
        bw_editor_release (self);
    }
  bw_editor_set_cursor (self, self->cursor);
}

void
bw_editor_commit_edit (BwEditor *self, const BwEdit *edit, const char *name)
{
  g_autoptr (BwLevel) next = bw_edit_finish (edit);

  if (next == self->level)
    bw_editor_notice (self, _("Nothing to change"));
  bw_editor_commit_level (self, next, name, NULL);
}

void
bw_editor_reframe (BwEditor *self, BwRect frame)
{
  g_auto (BwEdit) edit = bw_edit_begin (self->level);
  g_autoptr (GError) error = NULL;

  if (bw_edit_reframe (&edit, frame, &error))
    bw_editor_commit_edit (self, &edit, _("Resize"));
  else
    bw_editor_notice (self, error->message);
}

void
bw_editor_trim (BwEditor *self)
{
  g_auto (BwEdit) edit = bw_edit_begin (self->level);

  bw_edit_trim (&edit);
  bw_editor_commit_edit (self, &edit, _("Trim"));
}

void
bw_editor_set_setting (BwEditor *self, guint index, gint64 value)
{
  if (value == self->level->settings[index])
    return;

  const BwSetting *setting = &self->level->kind->settings[index];
  g_autofree char *run = g_strdup_printf ("%s %u", setting->name, self->level->id);
  g_autoptr (BwLevel) next = bw_level_copy (self->level);
  g_autoptr (GError) error = NULL;

  if (bw_level_set_setting (next, index, value, &error))
    bw_editor_commit_level (self, next, _(setting->label), run);
  else
    bw_editor_notice (self, error->message);
}
