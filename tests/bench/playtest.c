/* What push paths and the timeline cost on a very large level. */
#include "bench/bench.h"
#include "boxes/reverse.h"
#include "support/editor.h"

enum
{
  SIDE = 200,
  BOXES = 1000,
  PATHS = 100,
  MOVES = 100000,
  JUMPS = 500
};

static double
milliseconds (void)
{
  return seconds_on (CLOCK_THREAD_CPUTIME_ID) * 1e3;
}

static void
scatter (GRand *rand, BwMap *map, BwBlock block, int count)
{
  while (count > 0)
    {
      guint8 *cell = &map->cells[g_rand_int_range (rand, 0, bw_map_area (map))];

      if (*cell == BW_LAND)
        {
          *cell = block;
          count--;
        }
    }
}

static BwMap *
large_map (GRand *rand, int wall_percent)
{
  BwMap *map = bw_map_new (SIDE, SIDE);

  map->cells[bw_map_index (map, (BwPoint){ SIDE / 2, SIDE / 2 })] = BW_MAN0;
  scatter (rand, map, BW_WALL, SIDE * SIDE * wall_percent / 100);
  scatter (rand, map, BW_SLOT, BOXES);
  scatter (rand, map, BW_BOX0, BOXES);
  return map;
}

static BwPoint
farthest_target (const BwPlay *play, BwPoint box)
{
  BwPoint target = box;
  int farthest = 0;

  for (int i = 0; i < bw_map_area (play->map); i++)
    {
      BwPoint way = bw_point_subtract (bw_map_point (play->map, i), box);

      if ((play->marks[i] & BW_MARK_TARGET) && ABS (way.x) + ABS (way.y) > farthest)
        {
          farthest = ABS (way.x) + ABS (way.y);
          target = bw_map_point (play->map, i);
        }
    }
  return target;
}

/* Both clicks: the one that marks the targets, and the one that pushes to the farthest of them. */
static void
time_paths (int wall_percent)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BwMap) map = large_map (rand, wall_percent);
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  g_autoptr (BwEditor) editor = editor_on (level);
  double total = 0;
  double worst = 0;
  guint longest = 0;
  int paths = 0;

  bw_playtest_set_active (editor, TRUE);
  for (int i = 0; i < bw_map_area (map) && paths < PATHS; i++)
    {
      if (map->cells[i] != BW_BOX0)
        continue;

      double start = milliseconds ();

      click_on (editor, bw_map_point (map, i));
      if (bw_editor_play (editor)->refused)
        continue;
      click_on (editor, farthest_target (bw_editor_play (editor), bw_map_point (map, i)));

      double spent = milliseconds () - start;

      g_assert_cmpuint (bw_editor_play (editor)->position, >, 0);
      total += spent;
      worst = MAX (worst, spent);
      longest = MAX (longest, bw_editor_play (editor)->position);
      paths++;
      bw_playtest_seek (bw_playtest_of (editor), 0);
    }
  g_assert_cmpint (paths, ==, PATHS);
  g_test_message ("A push path with %d%% walls: mean %.1f ms, worst %.1f ms, up to %u moves",
                  wall_percent, total / paths, worst, longest);
}

static void
bench_paths (void)
{
  for (int wall_percent = 0; wall_percent <= 30; wall_percent += 10)
    time_paths (wall_percent);
}

static BwLevel *
level_with_long_solution (GRand *rand)
{
  g_autoptr (BwMap) map = large_map (rand, 0);
  g_autoptr (BwGame) game = bw_reverse_new (map);

  while (game->pushes == 0 || game->moves < MOVES + strspn (game->lurd->str, "lurd"))
    {
      BwDirection direction = g_rand_int_range (rand, 0, BW_N_DIRECTIONS);
      const BwBlock *man = game->field->cells + game->field->man;
      int step = game->field->step[direction];

      /* He pulls only with room to go on, or the box would shut him in. */
      bw_game_pull (game, direction,
                    bw_block_is_blank (man[step]) && bw_block_is_blank (man[step + step]));
    }

  g_autoptr (BwMap) start = bw_field_to_map (game->field);
  g_autofree char *line = bw_reverse_dup_solution (game);
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, line);
  BwLevel *level = bw_level_new (&bw_box_kind, start);

  bw_level_add_solution (level, &solution);
  g_assert_true (level->solutions[0].solves);
  return level;
}

static void
bench_scrubbing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BwLevel) level = level_with_long_solution (rand);
  g_autoptr (BwEditor) editor = editor_on (level);
  double start = milliseconds ();
  double total = 0;
  double worst = 0;

  bw_playtest_open (editor, bw_editor_level (editor)->solutions[0].lurd, 0);
  g_test_message ("Opening a solution of 100,000 moves: %.1f ms", milliseconds () - start);
  g_assert_cmpuint (bw_editor_play (editor)->length, ==, MOVES);
  for (int i = 0; i < JUMPS; i++)
    {
      start = milliseconds ();
      bw_playtest_seek (bw_playtest_of (editor),
                        i == 0 ? MOVES : g_rand_int_range (rand, 0, MOVES));

      double spent = milliseconds () - start;

      g_assert_null (bw_editor_play (editor)->warning);
      total += spent;
      worst = MAX (worst, spent);
    }
  g_test_message ("A jump in it, with the deadlock check: mean %.1f ms, worst %.1f ms",
                  total / JUMPS, worst);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/playtest/paths", bench_paths);
  g_test_add_func ("/playtest/scrubbing", bench_scrubbing);
  return g_test_run ();
}
