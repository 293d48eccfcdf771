#include "core/carry-over.h"

#include <string.h>

static int
count_same_cells (const BwMap *old, BwPoint shift, const BwMap *map)
{
  int count = 0;

  for (int i = 0; i < bw_map_area (old); i++)
    count += old->cells[i] == bw_map_get (map, bw_point_add (bw_map_point (old, i), shift));
  return count;
}

/* A line of moves, with the map that it was played on. */
typedef struct
{
  BwMap *map;
  BwPoint shift; /* where its [0, 0] lies on the edited map */
  char *lurd;
} Past;

static void
past_clear (Past *past)
{
  bw_map_unref (past->map);
  g_free (past->lurd);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Past, past_clear)

/* Of its eight orientations, takes the one that is most like `level`, which may have been turned.
 */
static void
turn_alike (Past *best, const BwLevel *level)
{
  g_auto (Past) turned = { bw_map_ref (best->map), .lurd = g_strdup (best->lurd) };
  int most = count_same_cells (best->map, best->shift, level->map);

  for (int i = 1; i < 8; i++)
    {
      BwTurn turn = i == 4 ? BW_FLIP_HORIZONTAL : BW_TURN_CLOCKWISE;
      g_auto (Past) last = turned;

      turned = (Past){ bw_map_turn (last.map, turn),
                       .lurd = level->kind->turn_lurd (last.lurd, last.map, turn) };

      int count = turned.map->width == level->map->width && turned.map->height == level->map->height
                      ? count_same_cells (turned.map, turned.shift, level->map)
                      : 0;

      if (count > most)
        {
          most = count;
          past_clear (best);
          *best = (Past){ bw_map_ref (turned.map), .lurd = g_strdup (turned.lurd) };
        }
    }
}

static char *
dup_lurd_for (const BwPlay *play, const BwPlay *old, guint *position)
{
  g_auto (Past) past = { bw_map_ref (old->level->map),
                         bw_point_subtract (old->level->origin, play->level->origin),
                         old->klass->dup_moves (old, old->resumed ? 0 : old->length) };

  turn_alike (&past, play->level);
  return play->klass->rejoin ? play->klass->rejoin (play, past.map, past.shift, past.lurd, position)
                             : g_steal_pointer (&past.lurd);
}

BwPlay *
bw_play_carry_over (const BwPlay *old, const BwLevel *level, GError **error)
{
  BwPlay *play = bw_play_new (level, old->reverse, error);

  if (!play)
    return NULL;

  guint position = old->position;
  g_autofree char *lurd = dup_lurd_for (play, old, &position);

  bw_play_load (play, lurd);

  /* From a step that is now a push, or the reverse, it would be another game. */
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
