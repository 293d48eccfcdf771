#include "app/model/editor-paint.h"

#include <glib/gi18n.h>

#include "app/model/editor-play.h"

void
bw_editor_set_pen (BwEditor *self, guint pen)
{
  if (pen >= self->level->kind->count_pens (self->level))
    return;
  self->pen = (guint8) pen;
  bw_editor_changed (self, BW_CHANGE_PEN);
}

gboolean
bw_editor_preview_pen (BwEditor *self, BwPoint at, guint8 *cell)
{
  if (self->play || self->gesture.path
      || !bw_rect_contains (bw_rect_grow (bw_map_bounds (self->level->map), 1), at))
    return FALSE;

  g_autoptr (BwMap) one = bw_map_reframe (self->level->map, (BwRect){ at.x, at.y, 1, 1 });

  self->level->kind->paint (one, (BwPoint){ 0, 0 }, (BwBrush){ BW_BRUSH_PAINT, self->pen });
  *cell = one->cells[0];
  return TRUE;
}

static BwPoint
last_cell (const BwGesture *gesture)
{
  return bw_points_get (gesture->path, gesture->path->len - 1);
}

static void
show_gesture (BwEditor *self)
{
  g_auto (BwEdit) edit = bw_edit_begin (self->level);

  self->shown_length = self->gesture.path->len;
  self->tool->apply (&self->gesture, &edit);

  g_autoptr (BwLevel) next = bw_edit_finish (&edit);

  bw_editor_preview (self, next);
}

void
bw_editor_press (BwEditor *self, BwPoint at, BwBrushMode mode)
{
  g_clear_pointer (&self->gesture.path, g_array_unref);
  if (self->play)
    {
      bw_editor_play_press (self, at, mode);
      return;
    }
  self->gesture = (BwGesture){ bw_points_new (), { mode, self->pen } };
  bw_points_add (self->gesture.path, at);
  self->shown_length = 1;
  show_gesture (self);
}

void
bw_editor_pass_over (BwEditor *self, BwPoint at)
{
  if (self->gesture.path)
    bw_append_line (self->gesture.path, last_cell (&self->gesture), at);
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

  self->cursor = bw_rect_clamp (bw_rect_grow (bw_map_bounds (self->level->map), 1),
                                last_cell (&self->gesture));
  g_clear_pointer (&self->gesture.path, g_array_unref);
  bw_editor_commit_level (self, next,
                          self->gesture.brush.mode == BW_BRUSH_ERASE ? _("Erase")
                                                                     : _(self->tool->label), NULL);
  bw_editor_changed (self, BW_CHANGE_POINTER);
}

gboolean
bw_editor_cancel (BwEditor *self)
{
  if (self->play)
    return bw_editor_play_cancel (self);
  if (!self->gesture.path)
    return FALSE;
  g_clear_pointer (&self->gesture.path, g_array_unref);
  bw_editor_preview (self, self->level);
  return TRUE;
}

void
bw_editor_arrow (BwEditor *self, BwDirection direction)
{
  if (self->play)
    bw_editor_play_arrow (self, direction);
  else
    bw_editor_set_cursor (self, bw_point_step (self->cursor, direction));
}

void
bw_editor_act_at_cursor (BwEditor *self, BwBrushMode mode)
{
  if (self->play)
    {
      bw_editor_play_act (self, mode);
      return;
    }
  bw_editor_press (self, self->cursor, mode);
  bw_editor_release (self);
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
