#include "app/model/editor-selection.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"
#include "app/model/editor-reshape.h"
#include "app/model/proposals.h"

static const BwRect nowhere = { 0 };

void
bw_editor_select_all (BwEditor *self)
{
  bw_editor_set_tool (self, &bw_tool_select);
  self->selection = bw_map_bounds (self->level->map);
  bw_editor_changed (self, BW_CHANGE_POINTER);
}

gboolean
bw_editor_deselect (BwEditor *self)
{
  if (!bw_editor_has_selection (self))
    return FALSE;
  bw_editor_cancel (self);
  self->selection = nowhere;
  bw_editor_changed (self, BW_CHANGE_POINTER);
  return TRUE;
}

BwMap *
bw_editor_dup_piece (BwEditor *self)
{
  if (!bw_editor_has_selection (self))
    return NULL;
  return self->floating ? bw_map_ref (self->floating)
                        : bw_map_reframe (self->shown->map,
                                          bw_rect_move (self->selection,
                                                        bw_point_subtract (self->level->origin,
                                                                           self->shown->origin)));
}

void
bw_editor_commit_selecting (BwEditor *self, const BwLevel *next, const char *name, BwRect selection)
{
  BwPoint shift = bw_point_subtract (self->level->origin, next->origin);

  g_clear_pointer (&self->floating, bw_map_unref);
  bw_editor_commit_level (self, next, name, NULL);
  self->selection =
      bw_rect_overlap (bw_rect_move (selection, shift), bw_map_bounds (self->level->map));
  bw_editor_changed (self, BW_CHANGE_POINTER);
}

/* NULL, with a notice, if the map cannot grow that far. */
static BwLevel *
with_piece (BwEditor *self, const BwMap *piece, BwPoint at, BwRect vacated)
{
  g_auto (BwEdit) edit = bw_edit_begin (self->level);
  g_autoptr (GError) error = NULL;

  if (bw_edit_place (&edit, piece, at, vacated, &error))
    return bw_edit_finish (&edit);
  bw_editor_notice (self, error->message);
  return NULL;
}

static void
commit_piece (BwEditor *self, const BwMap *piece, BwPoint at, const char *name)
{
  g_autoptr (BwLevel) next = with_piece (self, piece, at, self->selection);

  if (next)
    bw_editor_commit_selecting (self, next, name,
                                (BwRect){ at.x, at.y, piece->width, piece->height });
}

static void
show_floating (BwEditor *self, const BwMap *piece, BwPoint at)
{
  g_autoptr (BwLevel) next = with_piece (self, piece, at, nowhere);

  if (!next)
    return;

  g_autoptr (BwMap) old = self->floating;

  self->floating = bw_map_ref (piece);
  self->selection = (BwRect){ at.x, at.y, piece->width, piece->height };
  bw_editor_preview (self, next);
  bw_editor_changed (self, BW_CHANGE_POINTER);
}

void
bw_editor_delete_selection (BwEditor *self)
{
  if (self->floating)
    bw_editor_deselect (self);
  else if (bw_editor_has_selection (self))
    {
      g_autoptr (BwMap) empty = bw_map_new (self->selection.width, self->selection.height);

      commit_piece (self, empty, bw_rect_corner (self->selection), _("Delete Selection"));
    }
}

void
bw_editor_turn (BwEditor *self, BwTurn turn)
{
  if (self->gesture.path)
    bw_editor_cancel (self);

  g_autoptr (BwMap) piece = bw_editor_dup_piece (self);

  if (!piece)
    {
      bw_editor_turn_level (self, turn);
      return;
    }

  g_autoptr (BwMap) turned = bw_map_turn (piece, turn);
  /* About its middle; rounding towards zero brings it back after four turns. */
  BwPoint at = { self->selection.x + (piece->width - turned->width) / 2,
                 self->selection.y + (piece->height - turned->height) / 2 };
  gboolean flips = turn == BW_FLIP_HORIZONTAL || turn == BW_FLIP_VERTICAL;

  if (self->floating)
    show_floating (self, turned, at);
  else
    commit_piece (self, turned, at, flips ? _("Flip Selection") : _("Rotate Selection"));
}

static const char *
find_objection (const BwLevel *level, const BwKind *kind, const BwMap *piece)
{
  if (kind != level->kind)
    return _("This piece is from another kind of level");

  guint pens = kind->count_pens (level);

  for (int i = 0; i < bw_map_area (piece); i++)
    if (piece->cells[i] >= pens)
      return _("This piece holds an item above the top level");
  return NULL;
}

void
bw_editor_float (BwEditor *self, const BwKind *kind, const BwMap *piece)
{
  const char *objection = self->play ? _("Switch to design to paste a piece")
                                     : find_objection (self->level, kind, piece);

  if (objection)
    {
      bw_editor_notice (self, objection);
      return;
    }
  bw_editor_set_tool (self, &bw_tool_select);

  /* Under the pointer or the cursor, but inside the map where it fits. */
  const BwMap *map = self->level->map;
  BwRect corners = { 0, 0, MAX (map->width - piece->width, 0) + 1,
                     MAX (map->height - piece->height, 0) + 1 };

  show_floating (self, piece,
                 bw_rect_clamp (corners, self->has_pointer ? self->pointer : self->cursor));
}

void
bw_editor_float_to (BwEditor *self, BwPoint at)
{
  show_floating (self, self->floating, at);
}

void
bw_editor_drop (BwEditor *self)
{
  bw_proposals_end_preview (self->proposals);
  if (!self->floating)
    return;

  g_autoptr (BwLevel) next = bw_level_ref (self->shown);

  bw_editor_commit_selecting (self, next, _("Paste"), self->selection);
}
