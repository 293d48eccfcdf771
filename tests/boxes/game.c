#include "boxes/game.h"

#include "boxes/walk.h"
#include "support/support.h"

static BwGame *
game_from (const char *rows)
{
  g_autoptr (BwMap) map = map_from (rows);

  return bw_game_new (map);
}

static void
test_results (void)
{
  static const struct
  {
    const char *before;
    BwMoveResult result;
    const char *after;
  } cases[] = {
    { "(-", BW_MOVE_STEP, "-(" },
    { ")+", BW_MOVE_STEP, "+)" },
    { "(x+", BW_MOVE_PUSH, "-(X" },
    { "(X-", BW_MOVE_PUSH, "-)x" },
    { "(#", BW_MOVE_REFUSED_WALL, "(#" },
    { "(%", BW_MOVE_REFUSED_WALL, "(%" },
    { "(", BW_MOVE_REFUSED_WALL, "(" },
    { "(x", BW_MOVE_REFUSED_BOX_AT_WALL, "(x" },
    { "(x%", BW_MOVE_REFUSED_BOX_AT_WALL, "(x%" },
    { "(xX-", BW_MOVE_REFUSED_BOX_AT_BOX, "(xX-" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwGame) game = game_from (cases[i].before);

      g_assert_cmpint (bw_game_move (game, BW_RIGHT), ==, cases[i].result);

      g_autoptr (BwMap) after = bw_field_to_map (game->field);

      assert_map (after, cases[i].after);
    }
}

static void
test_needs_one_man (void)
{
  g_assert_null (game_from ("-x+"));
  g_assert_null (game_from ("(x+("));
}

static void
test_solved (void)
{
  g_autoptr (BwGame) decorated = game_from ("(x+#x");
  g_autoptr (BwGame) placed = game_from ("(X--|----");

  bw_game_play (decorated, "r");
  g_assert_true (bw_game_is_solved (decorated));
  g_assert_false (bw_game_is_solved (placed));
  bw_game_play (placed, "rdrru");
  g_assert_false (bw_game_is_solved (placed));
  bw_game_play (placed, "l");
  g_assert_true (bw_game_is_solved (placed));
  g_assert_cmpstr (placed->lurd->str, ==, "RdrruL");
}

static void
test_refusals_and_undo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (BwMap) start = random_map (rand, 8);
      g_autoptr (BwGame) game = bw_game_new (start);

      for (int i = 0; i < 60; i++)
        {
          g_autoptr (BwMap) before = bw_field_to_map (game->field);
          BwGame counts = *game;
          gboolean refused =
              bw_move_is_refused (bw_game_move (game, g_rand_int_range (rand, 0, 4)));
          g_autoptr (BwMap) after = bw_field_to_map (game->field);

          g_assert_cmpint (bw_map_equal (before, after), ==, refused);
          g_assert_cmpuint (game->moves, ==, counts.moves + !refused);
          g_assert_cmpuint (game->lurd->len, ==, game->moves);
          g_assert_true (!refused || game->pushes == counts.pushes);
        }
      bw_game_seek (game, 0);

      g_autoptr (BwMap) end = bw_field_to_map (game->field);

      g_assert_true (bw_map_equal (start, end));
      g_assert_cmpuint (game->pushes, ==, 0);
    }
}

/* By relaxing until nothing changes, which shares nothing with the marks. */
static int *
find_distances (const BwField *field)
{
  int *distances = g_new0 (int, field->size);

  for (int i = 0; i < field->size; i++)
    distances[i] = i == field->man ? 0 : G_MAXINT - 1;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < field->size; i++)
        for (int d = 0; d < 4 && bw_block_is_blank (field->cells[i]); d++)
          if (distances[i + field->step[d]] + 1 < distances[i])
            {
              distances[i] = distances[i + field->step[d]] + 1;
              changed = TRUE;
            }
    }
  return distances;
}

static void
assert_walk (BwGame *game, int target, int distance)
{
  g_autofree BwBlock *before = g_memdup2 (game->field->cells, game->field->size);
  g_autoptr (GString) walk = g_string_new (NULL);
  gboolean found = bw_field_find_walk (game->field, target, walk);

  g_assert_cmpmem (before, game->field->size, game->field->cells, game->field->size);
  g_assert_cmpint (found, ==, distance < G_MAXINT - 1);
  g_assert_cmpint (walk->len, ==, found ? distance : 0);
  g_assert_cmpuint (bw_game_play (game, walk->str), ==, walk->len);
  g_assert_true (!found || (game->field->man == target && game->pushes == 0));
  bw_game_seek (game, 0);
}

static void
test_walks_are_shortest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (BwMap) map = random_map (rand, 14);
      g_autoptr (BwGame) game = bw_game_new (map);
      g_autofree int *distances = find_distances (game->field);

      for (int target = 0; target < game->field->size; target++)
        assert_walk (game, target, distances[target]);
    }
}

static void
test_walk_past_8191_steps (void)
{
  g_autoptr (BwMap) snake = bw_map_new (200, 101);

  for (int y = 1; y < snake->height; y += 2)
    for (int x = 0; x < snake->width - 1; x++)
      bw_map_set (snake, (BwPoint){ x + (y % 4 == 3), y }, BW_WALL);
  snake->cells[0] = BW_MAN0;

  g_autoptr (BwGame) game = bw_game_new (snake);

  assert_walk (game, bw_field_index (game->field, (BwPoint){ 199, 100 }), 51 * 199 + 100);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/game/results", test_results);
  g_test_add_func ("/boxes/game/needs-one-man", test_needs_one_man);
  g_test_add_func ("/boxes/game/solved", test_solved);
  g_test_add_func ("/boxes/game/refusals-and-undo", test_refusals_and_undo);
  g_test_add_func ("/boxes/game/walks-are-shortest", test_walks_are_shortest);
  g_test_add_func ("/boxes/game/walk-past-8191-steps", test_walk_past_8191_steps);
  return g_test_run ();
}
