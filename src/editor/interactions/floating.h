/* The selected cells, and the interaction of a pasted piece that floats over the level. */
#pragma once

#include "editor/editor.h"

/* Refuses, with a notice, a piece that the level cannot hold. */
void bw_editor_float (BwEditor *self, const BwKind *kind, const BwMap *piece);
void bw_editor_select_all (BwEditor *self);
/* The floating piece or the selected cells; NULL if there is neither. */
BwMap *bw_editor_dup_piece (BwEditor *self);
void bw_editor_delete_selection (BwEditor *self);
/* Turns the floating piece, or else the selection, or else the whole level. */
void bw_editor_turn (BwEditor *self, BwTurn turn);

static inline gboolean
bw_editor_has_selection (BwEditor *self)
{
  return bw_editor_selection (self).width > 0;
}

/* The piece, or NULL. */
static inline const BwMap *
bw_editor_floating (BwEditor *self)
{
  return bw_editor_interaction (self) ? bw_editor_interaction (self)->piece : NULL;
}
