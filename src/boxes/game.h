/* A game of a box level, with its line of moves. */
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
  GString *lurd; /* LURD, pushes in upper case; what lies past `moves` can be redone */
  guint moves, pushes;
  gboolean pulling; /* a game in reverse: its pushes are pulls */
} BwGame;

/* Returns NULL unless the map has exactly one man. */
BwGame *bw_game_new (const BwMap *map);
void bw_game_free (BwGame *game);

/* A move that differs from the line's next one cuts the line. A refused one changes nothing. */
BwMoveResult bw_game_move (BwGame *game, BwDirection direction);
/* The move of a game in reverse. With `grip`, a box behind the man follows him. */
BwMoveResult bw_game_pull (BwGame *game, BwDirection direction, gboolean grip);
/* Plays letters until one is refused or is no move; returns how many were played. Their case
 * matters only in reverse. */
gsize bw_game_play (BwGame *game, const char *letters);
/* Goes back or forward along the line. */
void bw_game_seek (BwGame *game, guint moves);
gboolean bw_game_is_solved (const BwGame *game);

const char *bw_move_result_describe (BwMoveResult result);

static inline gboolean
bw_move_is_refused (BwMoveResult result)
{
  return result > BW_MOVE_PULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGame, bw_game_free)
