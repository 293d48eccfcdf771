#include "app/model/editor-reshape.h"

#include <glib/gi18n.h>

#include "app/model/proposals.h"

/* Locks follow the origin, which says nothing of cells that turn or part. */
static void
drop_locks (BwEditor *self)
{
  if (bw_proposals_unlock_all (self->proposals))
    bw_editor_notice (self, _("The cells have moved, so their locks are gone."));
}

/* Takes `next`, or else `*error`. */
static void
commit (BwEditor *self, BwLevel *next, GError **error, const char *name)
{
  g_autoptr (BwLevel) level = next;

  if (!level)
    bw_editor_notice (self, (*error)->message);
  else if (level == self->level)
    bw_editor_notice (self, _("Nothing to change"));
  else
    bw_editor_commit_level (self, level, name, NULL);
  g_clear_error (error);
}

void
bw_editor_turn_level (BwEditor *self, BwTurn turn)
{
  g_autoptr (BwLevel) next = bw_level_turn (self->level, turn);

  drop_locks (self);
  bw_editor_commit_level (self, next,
                          turn <= BW_TURN_ANTICLOCKWISE ? _("Rotate") : _("Flip"), NULL);
}

static int
line_at_hand (const BwEditor *self, BwAxis axis)
{
  BwPoint at = self->has_pointer && bw_map_contains (self->level->map, self->pointer)
                   ? self->pointer
                   : self->cursor;

  return axis == BW_ROW ? at.y : at.x;
}

void
bw_editor_insert_line (BwEditor *self, BwAxis axis)
{
  GError *error = NULL;
  BwLevel *next = bw_level_insert_line (self->level, axis, line_at_hand (self, axis), &error);

  if (next)
    drop_locks (self);
  commit (self, next, &error, axis == BW_ROW ? _("Insert Row") : _("Insert Column"));
}

void
bw_editor_delete_line (BwEditor *self, BwAxis axis)
{
  GError *error = NULL;
  BwLevel *next = bw_level_delete_line (self->level, axis, line_at_hand (self, axis), &error);

  if (next)
    drop_locks (self);
  commit (self, next, &error, axis == BW_ROW ? _("Delete Row") : _("Delete Column"));
}

void
bw_editor_tidy (BwEditor *self, BwTidy tidy)
{
  static const char *const names[] = {
    N_("Enclose with Walls"), N_("Remove Needless Walls"), N_("Fill the Outside with Brick"),
                                                                 N_("Swap Boxes and Slots") };
  GError *error = NULL;

  commit (self, bw_level_tidy (self->level, tidy, &error), &error, _(names[tidy]));
}
