#include "core/carry-over.h"

#include <string.h>

/* A map can lie in four rotations, and in the mirror image of each. */
enum
{
  N_ROTATIONS = 4,
  N_ORIENTATIONS = 2 * N_ROTATIONS
};

static int
count_same_cells (const BwMap *old, BwPoint shift, const BwMap *map)
{
  int count = 0;

  for (int i = 0; i < bw_map_area (old); i++)
    count += old->cells[i] == bw_map_get (map, bw_point_add (bw_map_point (old, i), shift));
  return count;
}

/* The moves of the old playtest, with the map that they were played on. */
typedef struct
{
  BwMap *map;
  BwPoint shift; /* where that map's cell [0, 0] lies on the edited map */
  char *lurd;
} OldGame;

static void
old_game_clear (OldGame *game)
{
  bw_map_unref (game->map);
  g_free (game->lurd);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OldGame, old_game_clear)

/* The edit may have rotated or flipped the level. This turns `best`, both map and moves, into the
 * orientation in which the most cells agree with `level`. */
static void
match_orientation (OldGame *best, const BwLevel *level)
{
  g_auto (OldGame) turned = { bw_map_ref (best->map), .lurd = g_strdup (best->lurd) };
  int most = count_same_cells (best->map, best->shift, level->map);

  for (int i = 1; i < N_ORIENTATIONS; i++)
    {
      BwTurn turn = i == N_ROTATIONS ? BW_FLIP_HORIZONTAL : BW_TURN_CLOCKWISE;
      g_auto (OldGame) last = turned;

      turned = (OldGame){ bw_map_turn (last.map, turn),
                          .lurd = level->kind->turn_lurd (last.lurd, last.map, turn) };

      int count = turned.map->width == level->map->width && turned.map->height == level->map->height
                      ? count_same_cells (turned.map, turned.shift, level->map)
                      : 0;

      if (count > most)
        {
          most = count;
          old_game_clear (best);
          *best = (OldGame){ bw_map_ref (turned.map), .lurd = g_strdup (turned.lurd) };
        }
    }
}

/* Returns the moves of `old`, adapted to the level of `play`, and adapts `*position` with them. */
static char *
dup_adapted_lurd (const BwPlay *play, const BwPlay *old, guint *position)
{
  g_auto (OldGame) game = { bw_map_ref (old->level->map),
                            bw_point_subtract (old->level->origin, play->level->origin),
                            old->klass->dup_moves (old, old->resumed ? 0 : old->length) };

  match_orientation (&game, play->level);
  return play->klass->rejoin ? play->klass->rejoin (play, game.map, game.shift, game.lurd, position)
                             : g_steal_pointer (&game.lurd);
}

BwPlay *
bw_play_carry_over (const BwPlay *old, const BwLevel *level, GError **error)
{
  BwPlay *play = bw_play_new (level, old->reverse, error);

  if (!play)
    return NULL;

  guint position = old->position;
  g_autofree char *lurd = dup_adapted_lurd (play, old, &position);

  bw_play_load (play, lurd);

  /* Loading gives each move the letter case that it has on the new map. Cut the moves off where a
   * step has become a push or a push a step, since from there on it would be another game. The jump
   * in brackets at the start of a reverse game is not compared. */
  g_autofree char *replayed = play->klass->dup_moves (play, play->length);
  const char *moves = strchr (lurd, ']') ? strchr (lurd, ']') : lurd;
  char *same = strchr (replayed, ']') ? strchr (replayed, ']') : replayed;

  for (; *same && *same == *moves; moves++)
    same++;
  *same = '\0';
  bw_play_load (play, replayed);
  bw_play_seek (play, position);
  bw_play_put_down (play);
  return play;
}
