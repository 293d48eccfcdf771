#include "core/edit.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"

BwEdit
bw_edit_begin (const BwLevel *level)
{
  return (BwEdit){ .level = level, .map = bw_map_copy (level->map) };
}

void
bw_edit_clear (BwEdit *edit)
{
  g_clear_pointer (&edit->map, bw_map_unref);
}

BwLevel *
bw_edit_finish (const BwEdit *edit)
{
  if (bw_map_equal (edit->map, edit->level->map))
    return bw_level_ref (edit->level);

  BwLevel *next = bw_level_copy (edit->level);

  bw_level_set_map (next, edit->map);
  next->origin = bw_point_subtract (next->origin, edit->shift);
  return next;
}

BwRect
bw_edit_bounds (const BwEdit *edit)
{
  return (BwRect){ -edit->shift.x, -edit->shift.y, edit->map->width, edit->map->height };
}

guint8
bw_edit_get (const BwEdit *edit, BwPoint at)
{
  return bw_map_get (edit->map, bw_point_add (at, edit->shift));
}

gboolean
bw_edit_reframe (BwEdit *edit, BwRect frame, GError **error)
{
  if (!bw_map_size_is_valid (frame.width, frame.height))
    {
      g_set_error (error, BW_ERROR, BW_ERROR_LIMIT,
                   _("A level has 1 to %d cells on each side"), BW_MAX_SIDE);
      return FALSE;
    }

  g_autoptr (BwMap) old = edit->map;

  edit->map = bw_map_reframe (
      old, (BwRect){ frame.x + edit->shift.x, frame.y + edit->shift.y, frame.width, frame.height });
  edit->shift = (BwPoint){ -frame.x, -frame.y };
  return TRUE;
}

void
bw_edit_trim (BwEdit *edit)
{
  BwRect content = bw_map_content (edit->map);

  content.x -= edit->shift.x;
  content.y -= edit->shift.y;
  if (content.width > 0)
    bw_edit_reframe (edit, content, NULL);
}

static BwRect
grown_to (BwRect bounds, BwPoint at)
{
  BwRect grown = bw_rect_include (bounds, at);
  gboolean just_past = bw_rect_contains (bw_rect_grow (bounds, 1), at);

  return just_past && bw_map_size_is_valid (grown.width, grown.height) ? grown : bounds;
}

static void
grow_along (BwEdit *edit, const GArray *cells, guint first)
{
  BwRect bounds = bw_edit_bounds (edit);

  /* Both ways, since a stroke may come in from outside as well as lead out. */
  for (guint i = first; i < cells->len; i++)
    bounds = grown_to (bounds, bw_points_get (cells, i));
  for (guint i = cells->len; i > first; i--)
    bounds = grown_to (bounds, bw_points_get (cells, i - 1));
  if (bounds.width != edit->map->width || bounds.height != edit->map->height)
    bw_edit_reframe (edit, bounds, NULL);
}

void
bw_edit_stroke (BwEdit *edit, const GArray *cells, BwBrush brush)
{
  const BwKind *kind = edit->level->kind;
  gboolean erases = brush.mode == BW_BRUSH_ERASE;
  guint first = !erases && kind->pen_is_unique (brush.pen) && cells->len > 0 ? cells->len - 1 : 0;

  if (!erases)
    grow_along (edit, cells, first);

  g_autofree guint8 *touched = g_malloc0 (bw_map_area (edit->map));

  for (guint i = first; i < cells->len; i++)
    {
      BwPoint at = bw_point_add (bw_points_get (cells, i), edit->shift);

      if (!bw_map_contains (edit->map, at) || touched[bw_map_index (edit->map, at)])
        continue;
      touched[bw_map_index (edit->map, at)] = 1;
      kind->paint (edit->map, at, brush);
    }
}
