#include "editor/interactions/floating.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/level-edits.h"

static BwLevel *
with_piece (const BwLevel *level, const BwMap *piece, BwPoint at, BwRect vacated, GError **error)
{
  g_auto (BwEdit) edit = bw_edit_begin (level);

  return bw_edit_place (&edit, piece, at, vacated, error) ? bw_edit_finish (&edit) : NULL;
}

/* It stays as it was, with a notice, if the map cannot grow that far. */
static void
show (BwInteraction *self, const BwMap *piece, BwPoint at)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BwLevel) next =
      with_piece (bw_editor_level (self->editor), piece, at, (BwRect){ 0 }, &error);

  if (!next)
    {
      bw_editor_notice (self->editor, error->message);
      return;
    }

  g_autoptr (BwMap) old = self->piece;

  self->piece = bw_map_ref (piece);
  bw_editor_update (self->editor, next, FALSE);
  bw_editor_set_selection (self->editor, bw_rect_move (bw_map_bounds (piece), at));
}

/* A press beside the piece lands it, and does no more. */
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
  show (self, self->piece, corner);
}

static void
release (BwInteraction *self)
{
  self->is_held = self->is_moving = FALSE;
}

static void
arrow (BwInteraction *self, BwDirection direction)
{
  show (self, self->piece,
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
  g_clear_pointer (&self->piece, bw_map_unref);
}

static const char *
find_objection (BwEditor *self, const BwKind *kind, const BwMap *piece)
{
  const BwLevel *level = bw_editor_level (self);

  if (bw_editor_play (self))
    return _ ("Switch to design to paste a piece");
  if (kind != level->kind)
    return _ ("This piece is from another kind of level");
  for (int i = 0, pens = (int) kind->count_pens (level); i < bw_map_area (piece); i++)
    if (piece->cells[i] >= pens)
      return _ ("This piece holds an item above the top level");
  return NULL;
}

void
bw_editor_float (BwEditor *self, const BwKind *kind, const BwMap *piece)
{
  static const BwInteractionClass klass = { press, drag, release, arrow, act, cancel, NULL, clear };
  const char *objection = find_objection (self, kind, piece);

  bw_editor_notice (self, objection);
  if (objection)
    return;
  bw_editor_set_tool (self, &bw_tool_select);

  BwInteraction *floating =
      bw_editor_begin (self, &(BwInteraction){ &klass, .step = _ ("Paste") }, sizeof *floating);
  /* Under the pointer or the cursor, but inside the map where it fits. */
  const BwMap *map = bw_editor_level (self)->map;
  const BwPoint *pointer = bw_editor_pointer (self);
  BwRect corners = { 0, 0, MAX (map->width - piece->width, 0) + 1,
                     MAX (map->height - piece->height, 0) + 1 };

  show (floating, piece, bw_rect_clamp (corners, pointer ? *pointer : bw_editor_cursor (self)));
  if (!floating->piece)
    bw_editor_end (self);
}

void
bw_editor_select_all (BwEditor *self)
{
  bw_editor_set_tool (self, &bw_tool_select);
  bw_editor_set_selection (self, bw_map_bounds (bw_editor_level (self)->map));
}

BwMap *
bw_editor_dup_piece (BwEditor *self)
{
  if (bw_editor_floating (self))
    return bw_map_ref (bw_editor_floating (self));
  bw_editor_finish (self);
  return bw_editor_has_selection (self)
             ? bw_map_reframe (bw_editor_level (self)->map, bw_editor_selection (self))
             : NULL;
}

/* About its middle; rounding towards zero brings it back after four turns. */
static BwPoint
find_turned_corner (BwRect place, const BwMap *turned)
{
  return (BwPoint){ place.x + (place.width - turned->width) / 2,
                    place.y + (place.height - turned->height) / 2 };
}

static BwLevel *
replace_selection (BwChange *change, const BwMap *piece)
{
  BwRect place = bw_editor_selection (change->editor);
  BwPoint at = find_turned_corner (place, piece);

  change->selection = bw_rect_move (bw_map_bounds (piece), at);
  return with_piece (change->level, piece, at, place, &change->error);
}

static BwLevel *
empty_selection (BwChange *change)
{
  BwRect place = bw_editor_selection (change->editor);
  g_autoptr (BwMap) empty = place.width > 0 ? bw_map_new (place.width, place.height) : NULL;

  return empty ? replace_selection (change, empty) : NULL;
}

static BwLevel *
turn_selection (BwChange *change)
{
  g_autoptr (BwMap) piece = bw_editor_dup_piece (change->editor);
  g_autoptr (BwMap) turned = piece ? bw_map_turn (piece, change->value) : NULL;

  return turned ? replace_selection (change, turned) : NULL;
}

void
bw_editor_delete_selection (BwEditor *self)
{
  if (bw_editor_floating (self))
    cancel (bw_editor_interaction (self));
  else
    bw_editor_commit (self, (BwChange){ _ ("Delete Selection"), empty_selection });
}

void
bw_editor_turn (BwEditor *self, BwTurn turn)
{
  g_autoptr (BwMap) turned =
      bw_editor_floating (self) ? bw_map_turn (bw_editor_floating (self), turn) : NULL;
  const char *name = turn >= BW_FLIP_HORIZONTAL ? _ ("Flip Selection") : _ ("Rotate Selection");

  if (turned)
    show (bw_editor_interaction (self), turned,
          find_turned_corner (bw_editor_selection (self), turned));
  else if (bw_editor_has_selection (self))
    bw_editor_commit (self, (BwChange){ name, turn_selection, .value = turn });
  else
    bw_editor_turn_level (self, turn);
}
