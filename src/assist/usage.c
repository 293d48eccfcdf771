#include "assist/usage.h"

#include "boxes/game.h"
#include "boxes/problem.h"

static void
enter (BwUsage *usage, const BwMap *map, BwPoint at)
{
  guint visits = ++usage->visits[bw_map_index (map, at)];

  usage->most_visits = MAX (usage->most_visits, visits);
}

BwUsage *
bw_usage_new (const BwMap *map, const char *lurd)
{
  BwUsage *usage = g_new (BwUsage, 1);
  g_autoptr (BwGame) game = bw_game_new (map);
  g_autofree GArray **route_at = g_new0 (GArray *, bw_map_area (map));

  *usage = (BwUsage){ g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                      g_new0 (guint, bw_map_area (map)) };
  for (const char *letter = lurd; game && *letter; letter++)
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
        }
      /* Routes are ordered by their last push, so this route moves to the end. */
      if (usage->routes->len == 0 || usage->routes->pdata[usage->routes->len - 1] != route)
        {
          guint place = 0;

          if (g_ptr_array_find (usage->routes, route, &place))
            g_ptr_array_steal_index (usage->routes, place);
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
