#include "assist/usage.h"

#include "assist/what-if.h"
#include "boxes/game.h"
#include "boxes/problem.h"

static void
enter (BwUsage *usage, const BwMap *map, BwPoint at)
{
  guint visits = ++usage->visits[bw_map_index (map, at)];

  usage->most_visits = MAX (usage->most_visits, visits);
}

BwUsage *
bw_usage_new (const BwMap *map, const char *line)
{
  BwUsage *usage = g_new (BwUsage, 1);
  g_autoptr (BwGame) game = bw_game_new (map);
  g_autofree GArray **route_at = g_new0 (GArray *, bw_map_area (map));

  *usage = (BwUsage){ g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                      g_new0 (guint, bw_map_area (map)) };
  for (const char *letter = line; game && *letter; letter++)
    {
      BwDirection direction = bw_direction_from_letter (*letter);

      if (direction == BW_N_DIRECTIONS)
        continue;

      BwMoveResult result = bw_game_move (game, direction);
      BwPoint man = bw_field_point (game->field, game->field->man);

      if (bw_move_is_refused (result))
        break;
      enter (usage, map, man);
      if (result != BW_MOVE_PUSH)
        continue;

      BwPoint box = bw_point_step (man, direction);
      GArray *route = g_steal_pointer (&route_at[bw_map_index (map, man)]);

      if (!route)
        {
          route = bw_points_new ();
          bw_points_add (route, man);
          g_ptr_array_add (usage->routes, route);
        }
      bw_points_add (route, box);
      route_at[bw_map_index (map, box)] = route;
      enter (usage, map, box);
    }
  return usage;
}

void
bw_usage_free (BwUsage *usage)
{
  g_ptr_array_unref (usage->routes);
  g_free (usage->visits);
  g_free (usage);
}

typedef struct
{
  BwSpareKind kind;
  BwEffect before;
  GArray *spares;
  BwSpareFunc found;
  gpointer data;
} Sieve;

static void
sift (const BwEffect *effect, gpointer data)
{
  Sieve *sieve = data;
  BwSpare spare = { effect->cell, sieve->kind };

  if (effect->cell.x < 0)
    sieve->before = *effect;
  else if (sieve->before.verdict == BW_VERDICT_SOLVABLE && effect->verdict == BW_VERDICT_SOLVABLE
           && effect->pushes == sieve->before.pushes && !effect->strands)
    {
      g_array_append_val (sieve->spares, spare);
      if (sieve->found)
        sieve->found (&spare, sieve->data);
    }
}

GArray *
bw_find_spare (const BwMap *map, const BwSolveOptions *limits, BwSpareFunc found, gpointer data,
               guint *open)
{
  Sieve sieve = { .spares = g_array_new (FALSE, FALSE, sizeof (BwSpare)),
                  .found = found,
                  .data = data };

  *open = 0;
  for (sieve.kind = BW_SPARE_FLOOR; sieve.kind <= BW_SPARE_BOX; sieve.kind++)
    {
      BwQuery query = { sieve.kind == BW_SPARE_FLOOR ? BW_WHAT_IF_WALL : BW_WHAT_IF_FIXED,
                        .found = sift, .data = &sieve, .needs_before = TRUE };
      g_autoptr (GArray) effects = bw_what_if (map, &query, limits);

      for (guint i = 0; i < effects->len; i++)
        *open += g_array_index (effects, BwEffect, i).verdict == BW_VERDICT_UNKNOWN;
    }
  return sieve.spares;
}
