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

  bw_level_set_shifted_map (next, edit->map, edit->shift);
  return next;
}

/* Where the map lies now, in the coordinates of the level that the edit began with. */
static BwRect
current_bounds (const BwEdit *edit)
{
  return (BwRect){ -edit->shift.x, -edit->shift.y, edit->map->width, edit->map->height };
}

gboolean
bw_edit_reframe (BwEdit *edit, BwRect frame, GError **error)
{
  if (!bw_map_size_is_valid (frame.width, frame.height))
    return bw_fail (error, BW_ERROR_LIMIT, _ ("A level has 1 to %d cells on each side"),
                    BW_MAX_SIDE);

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

/* Extends `bounds` to include `at`, if that is just past its edge and a map can be so large. */
static BwRect
grown_to (BwRect bounds, BwPoint at)
{
  BwRect grown = bw_rect_include (bounds, at);
  gboolean just_past = bw_rect_contains (bw_rect_grow (bounds, 1), at);

  return just_past && bw_map_size_is_valid (grown.width, grown.height) ? grown : bounds;
}

/* One symmetric image of the cell at `index` in `cells`. Image 0 is the cell itself. */
static BwPoint
image_of (const BwEdit *edit, const GArray *cells, guint index, int image)
{
  BwPoint at = bw_points_get (cells, index);

  return image ? bw_symmetry_image (edit->symmetry, edit->level->map, at, image) : at;
}

/* Grows the map to hold one image of the stroke, from its cell `first` on. Returns whether
 * it grew. */
static gboolean
grow_along (BwEdit *edit, const GArray *cells, guint first, int image)
{
  BwRect bounds = current_bounds (edit);

  /* Go through the cells in both directions: a stroke can lead out of the map, or into it. */
  for (guint i = first; i < cells->len; i++)
    bounds = grown_to (bounds, image_of (edit, cells, i, image));
  for (guint i = cells->len; i > first; i--)
    bounds = grown_to (bounds, image_of (edit, cells, i - 1, image));
  return (bounds.width != edit->map->width || bounds.height != edit->map->height)
         && bw_edit_reframe (edit, bounds, NULL);
}

void
bw_edit_stroke (BwEdit *edit, const GArray *cells, BwBrush brush)
{
  const BwKind *kind = edit->level->kind;
  gboolean erases = brush.mode == BW_BRUSH_ERASE;
  gboolean unique = !erases && kind->pen_is_unique (brush.pen);
  guint first = unique && cells->len > 0 ? cells->len - 1 : 0;
  int images = unique ? 1 : bw_symmetry_count (edit->symmetry);

  /* The images may grow the map only if the stroke itself did. Otherwise a stroke inside the map
   * could grow one side of it, and so move the centre of symmetry for the next stroke. */
  if (!erases && grow_along (edit, cells, first, 0))
    for (int image = 1; image < images; image++)
      grow_along (edit, cells, first, image);

  g_autofree guint8 *touched = g_malloc0 (bw_map_area (edit->map));

  for (int image = 0; image < images; image++)
    for (guint i = first; i < cells->len; i++)
      {
        BwPoint at = bw_point_add (image_of (edit, cells, i, image), edit->shift);

        if (!bw_map_contains (edit->map, at) || touched[bw_map_index (edit->map, at)])
          continue;
        touched[bw_map_index (edit->map, at)] = 1;
        kind->paint (edit->map, at, brush);
      }
}

gboolean
bw_edit_place (BwEdit *edit, const BwMap *piece, BwPoint at, BwRect vacated, GError **error)
{
  BwRect content = bw_rect_move (bw_map_content (piece), at);
  BwPoint far_corner = { content.x + content.width - 1, content.y + content.height - 1 };
  BwRect frame = bw_rect_include (bw_rect_include (current_bounds (edit), bw_rect_corner (content)),
                                  far_corner);

  if (content.width > 0 && !bw_edit_reframe (edit, frame, error))
    return FALSE;
  vacated = bw_rect_overlap (bw_rect_move (vacated, edit->shift), bw_map_bounds (edit->map));
  for (int y = vacated.y; y < vacated.y + vacated.height; y++)
    for (int x = vacated.x; x < vacated.x + vacated.width; x++)
      bw_map_set (edit->map, (BwPoint){ x, y }, 0);
  for (int i = 0; i < bw_map_area (piece); i++)
    {
      BwPoint to = bw_point_add (bw_point_add (at, edit->shift), bw_map_point (piece, i));

      if (bw_map_contains (edit->map, to))
        edit->level->kind->paint (edit->map, to, (BwBrush){ BW_BRUSH_PAINT, piece->cells[i] });
    }
  return TRUE;
}
