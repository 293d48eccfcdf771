/* Helpers for trying out an edit: changing the pieces of a draft, and quick tests of the edited map
 * that need no search. */
#pragma once

#include "boxes/game.h"

/* Whether the edit strands something: `after` has a loose box or an empty slot outside the play
 * area, which was not so in `before`. Both have the same size. */
gboolean bw_edit_strands (const BwField *before, const BwField *after);

/* Plays the pushes of `lurd` on `map`, with new walks where the old ones are blocked. `lurd` must
 * solve `earlier`, a map of the same size. Returns the finished game, which the caller frees, or
 * NULL if the pushes do not solve `map`. */
BwGame *bw_try_lurd (const BwMap *map, const BwMap *earlier, const char *lurd);

typedef enum
{
  BW_PIECE_BOX,
  BW_PIECE_SLOT,
  BW_PIECE_MAN,
  BW_N_PIECES
} BwPiece;

gboolean bw_block_has_piece (BwBlock block, BwPiece piece);
gboolean bw_block_takes_piece (BwBlock block, BwPiece piece);
/* Adds the piece to the block, or removes it if it is there. */
BwBlock bw_block_toggle_piece (BwBlock block, BwPiece piece);
/* Moves a piece between two cell indices of a map that is not shared yet. `to` must be able to take
 * it. */
void bw_map_move_piece (BwMap *draft, BwPiece piece, int from, int to);
/* Whether the edit opens the walls, strands a piece, or makes the level start solved. */
gboolean bw_edit_spoils (const BwField *before, const BwField *after);
