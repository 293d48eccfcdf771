/* A game of a box level: the present position, and the moves that led to it. Moves are kept as a
 * LURD string, with a letter for each move (left, up, right, down), in upper case for a push. A
 * game is for one thread at a time. */
#pragma once

#include "boxes/field.h"

enum
{
  BW_MAX_MOVES = 50000000
};

typedef enum
{
  BW_MOVE_STEP,
  BW_MOVE_PUSH,
  BW_MOVE_PULL,
  BW_MOVE_REFUSED_WALL,
  BW_MOVE_REFUSED_BOX_AT_WALL,
  BW_MOVE_REFUSED_BOX_AT_BOX,
  BW_MOVE_REFUSED_BOX,
} BwMoveResult;

typedef struct
{
  BwField *field;
  GString *lurd; /* the first `moves` letters have been played, and the rest can be redone */
  guint moves, pushes;
  gboolean pulling; /* a game in reverse: its pushes are pulls */
} BwGame;

/* Starts a game on a copy of `map`. Returns NULL unless the map has exactly one man. */
BwGame *bw_game_new (const BwMap *map);
void bw_game_free (BwGame *game);

/* Makes a move. If it differs from the next move that could be redone, the moves to redo are
 * dropped. A refused move changes nothing. */
BwMoveResult bw_game_move (BwGame *game, BwDirection direction);
/* The move of a game in reverse. With `grip`, a box behind the man follows him. */
BwMoveResult bw_game_pull (BwGame *game, BwDirection direction, gboolean grip);
/* Plays `letters` until one is refused or is not a LURD letter, and returns how many were played.
 * Their case matters only in a reverse game. */
gsize bw_game_play (BwGame *game, const char *letters);
/* Undoes or redoes moves until `moves` of them have been played, or none is left to redo. */
void bw_game_seek (BwGame *game, guint moves);
/* A game is solved when no box is loose, after at least one push. A reverse game never is. */
gboolean bw_game_is_solved (const BwGame *game);

const char *bw_move_result_describe (BwMoveResult result);

static inline gboolean
bw_move_is_refused (BwMoveResult result)
{
  return result > BW_MOVE_PULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGame, bw_game_free)
