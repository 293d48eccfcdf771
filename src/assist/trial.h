/* What the assistant asks of an edited map. */
#pragma once

#include "boxes/game.h"

/* Whether `after` has a loose box or an empty slot out of play that `before` had not. */
gboolean bw_edit_strands (const BwField *before, const BwField *after);

/* `line` solves `earlier`, a map of the same size. Returns its pushes played on `map`, with new
 * walks where the old ones are blocked, if they solve that; else NULL. */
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
/* Adds it or takes it away. */
BwBlock bw_block_toggle_piece (BwBlock block, BwPiece piece);
/* Between two indices of a map that is not shared yet. */
void bw_map_move_piece (BwMap *draft, BwPiece piece, int from, int to);
/* For a table of maps. */
guint bw_map_hash (const BwMap *map);
/* Whether the edit opens the walls, strands a piece, or leaves nothing to do. */
gboolean bw_edit_spoils (const BwField *before, const BwField *after);
