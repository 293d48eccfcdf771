/* A pasted piece that floats over the level. The editor's selection is its place. It can be moved
 * and turned, and becomes part of the level when the interaction is finished. */
#pragma once

#include "editor/editor.h"

typedef struct BwFloating BwFloating;

/* Lets `piece` float. It refuses, with a notice, a piece that the current level cannot hold. */
void bw_floating_begin (BwEditor *editor, const BwKind *kind, const BwMap *piece);
/* NULL unless a piece floats. The editor owns it, and frees it when the piece lands or is dropped.
 */
BwFloating *bw_floating_of (BwEditor *editor);
const BwMap *bw_floating_piece (const BwFloating *self);
void bw_floating_turn (BwFloating *self, BwTurn turn);

/* Returns a new level with `vacated` emptied and `piece` placed at `at`; NULL if the map would grow
 * past its limit. */
BwLevel *bw_level_with_piece (const BwLevel *level, const BwMap *piece, BwPoint at, BwRect vacated,
                              GError **error);
/* The top left corner at which `turned` has the same middle as `place`. */
BwPoint bw_piece_centre_on (BwRect place, const BwMap *turned);
