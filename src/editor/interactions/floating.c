#include "editor/interactions/floating.h"

#include <glib/gi18n-lib.h>

#include "core/edit.h"

struct BwFloating
{
  BwInteraction base;
  BwMap *piece;
};

BwLevel *
bw_level_with_piece (const BwLevel *level, const BwMap *piece, BwPoint at, BwRect vacated,
                     GError **error)
{
  g_auto (BwEdit) edit = bw_edit_begin (level);

  return bw_edit_place (&edit, piece, at, vacated, error) ? bw_edit_finish (&edit) : NULL;
}

/* Shows `piece` at `at`. If the map cannot grow that far, nothing changes, and a notice says so. */
static void
show (BwInteraction *self, const BwMap *piece, BwPoint at)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BwLevel) next =
      bw_level_with_piece (bw_editor_level (self->editor), piece, at, (BwRect){ 0 }, &error);

  if (!next)
    {
      bw_editor_notice (self->editor, error->message);
      return;
    }

  g_autoptr (BwMap) old = ((BwFloating *) self)->piece;

  ((BwFloating *) self)->piece = bw_map_ref (piece);
  bw_editor_update (self->editor, next, FALSE);
  bw_editor_set_selection (self->editor, bw_rect_move (bw_map_bounds (piece), at));
}

/* A press beside the piece lands it, and paints nothing. */
static gboolean
press (BwInteraction *self, BwPoint at, BwBrushMode mode)
{
  BwRect place = bw_editor_selection (self->editor);

  self->is_held = mode != BW_BRUSH_ERASE && bw_rect_contains (place, at);
  self->start = bw_point_subtract (at, bw_rect_corner (place));
  if (!self->is_held)
    bw_editor_finish (self->editor);
  return TRUE;
}

static void
drag (BwInteraction *self, BwPoint at, gboolean is_passing)
{
  BwPoint corner = bw_point_subtract (at, self->start);

  if (!self->is_held || is_passing
      || bw_point_equal (corner, bw_rect_corner (bw_editor_selection (self->editor))))
    return;
  self->is_moving = TRUE;
  show (self, ((BwFloating *) self)->piece, corner);
}

static void
release (BwInteraction *self)
{
  self->is_held = self->is_moving = FALSE;
}

static void
arrow (BwInteraction *self, BwDirection direction)
{
  show (self, ((BwFloating *) self)->piece,
        bw_point_step (bw_rect_corner (bw_editor_selection (self->editor)), direction));
}

static gboolean
cancel (BwInteraction *self)
{
  BwEditor *editor = self->editor;

  bw_editor_end (editor);
  bw_editor_set_selection (editor, (BwRect){ 0 });
  return TRUE;
}

static void
act (BwInteraction *self, BwBrushMode mode)
{
  if (mode == BW_BRUSH_ERASE)
    cancel (self);
  else
    bw_editor_finish (self->editor);
}

static void
clear (BwInteraction *self)
{
  g_clear_pointer (&((BwFloating *) self)->piece, bw_map_unref);
}

static const BwInteractionClass klass = { press, drag, release, arrow, act, cancel, NULL, clear };

BwFloating *
bw_floating_of (BwEditor *editor)
{
  BwInteraction *now = bw_editor_interaction (editor);

  return now && now->klass == &klass ? (BwFloating *) now : NULL;
}

static const char *
find_objection (BwEditor *editor, const BwKind *kind, const BwMap *piece)
{
  const BwLevel *level = bw_editor_level (editor);

  if (bw_editor_play (editor))
    return _ ("Switch to design to paste a piece");
  if (kind != level->kind)
    return _ ("This piece is from another kind of level");
  for (int i = 0, pens = (int) kind->count_pens (level); i < bw_map_area (piece); i++)
    if (piece->cells[i] >= pens)
      return _ ("This piece holds an item above the top level");
  return NULL;
}

void
bw_floating_begin (BwEditor *editor, const BwKind *kind, const BwMap *piece)
{
  const char *objection = find_objection (editor, kind, piece);

  bw_editor_notice (editor, objection);
  if (objection)
    return;
  bw_editor_set_tool (editor, &bw_tool_select);

  BwFloating start = { { &klass, .step = _ ("Paste") } };
  BwFloating *floating = (BwFloating *) bw_editor_begin (editor, &start.base, sizeof start);
  /* Under the pointer or the cursor, but inside the map where it fits. */
  const BwMap *map = bw_editor_level (editor)->map;
  const BwPoint *pointer = bw_editor_pointer (editor);
  BwRect corners = { 0, 0, MAX (map->width - piece->width, 0) + 1,
                     MAX (map->height - piece->height, 0) + 1 };

  show (&floating->base, piece,
        bw_rect_clamp (corners, pointer ? *pointer : bw_editor_cursor (editor)));
  if (!floating->piece)
    bw_editor_end (editor);
}

/* Rounding towards zero brings a piece back to its place after four turns. */
BwPoint
bw_piece_centre_on (BwRect place, const BwMap *turned)
{
  return (BwPoint){ place.x + (place.width - turned->width) / 2,
                    place.y + (place.height - turned->height) / 2 };
}

const BwMap *
bw_floating_piece (const BwFloating *self)
{
  return self->piece;
}

void
bw_floating_turn (BwFloating *self, BwTurn turn)
{
  g_autoptr (BwMap) turned = bw_map_turn (self->piece, turn);

  show (&self->base, turned, bw_piece_centre_on (bw_editor_selection (self->base.editor), turned));
}
