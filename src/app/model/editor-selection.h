/* The selected rectangle of the current level, and the piece that floats over it after a paste.
 *
 * A floating piece is a preview at the selection's place, until it is dropped. */
#pragma once

#include "app/model/editor.h"
#include "boxes/turn.h"

static inline gboolean
bw_editor_has_selection (const BwEditor *self)
{
  return self->selection.width > 0 && !self->play;
}

void bw_editor_select_all (BwEditor *self);
/* Returns whether there was a selection. A floating piece goes with it. */
gboolean bw_editor_deselect (BwEditor *self);
/* The floating piece or the selected cells; NULL if there is neither. */
BwMap *bw_editor_dup_piece (BwEditor *self);
void bw_editor_delete_selection (BwEditor *self);
/* Turns the floating piece, or else the selection, or else the whole level. */
void bw_editor_turn (BwEditor *self, BwTurn turn);

/* Refuses, with a notice, a piece that the level cannot hold. */
void bw_editor_float (BwEditor *self, const BwKind *kind, const BwMap *piece);
/* Moves the floating piece's top left corner. */
void bw_editor_float_to (BwEditor *self, BwPoint at);
/* Makes the floating piece, if there is one, part of the level. A variant's preview ends. */
void bw_editor_drop (BwEditor *self);
/* Commits `next`, and selects what the cells under `selection` have become. */
void bw_editor_commit_selecting (BwEditor *self, const BwLevel *next, const char *name,
                                 BwRect selection);
