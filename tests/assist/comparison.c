#include "assist/comparison.h"

#include "boxes/game.h"
#include "solver/solve.h"
#include "support/support.h"

/* Each box is two pushes from its slot. */
static const char hall[] =
    "--------|--------|--------|(x-+----|--------|-x-+----|--------|--------";

static void
assert_solves (const BwMap *map, const char *lurd)
{
  g_autoptr (BwGame) game = bw_game_new (map);

  bw_game_play (game, lurd);
  g_assert_cmpstr (game->lurd->str, ==, lurd);
  g_assert_true (bw_game_is_solved (game));
}

static BwComparison *
compare (const char *rows, const char *recorded, const char *found)
{
  g_autoptr (BwMap) map = map_from (rows);

  assert_solves (map, recorded);
  assert_solves (map, found);
  return bw_comparison_new (map, recorded, found, NULL);
}

static void
assert_sound (const BwMap *map, const BwComparison *comparison)
{
  g_autoptr (BwGame) recorded = bw_game_new (map);
  g_autoptr (BwGame) shortcut = bw_game_new (map);
  BwGame *const games[] = { recorded, shortcut };

  for (BwBranchId id = 0; id < BW_N_BRANCHES; id++)
    {
      const BwBranch *branch = &comparison->branches[id];

      g_assert_cmpuint (bw_game_play (games[id], branch->lurd), ==, strlen (branch->lurd));
      g_assert_true (bw_game_is_solved (games[id]));
      g_assert_cmpuint (games[id]->pushes, ==, branch->pushes);
      bw_game_seek (games[id], branch->fork);
    }
  for (int i = 0; i < recorded->field->size; i++)
    g_assert_cmpint (bw_block_is_box (recorded->field->cells[i]), ==,
                     bw_block_is_box (shortcut->field->cells[i]));
}

/* The lower box goes first, and the upper one takes a way round. */
static const char round_about[] = "ddRRlluuRdrUUluRRurDDrdL";

static void
test_order_is_no_fork (void)
{
  g_autoptr (BwMap) map = map_from (hall);
  g_autoptr (BwComparison) comparison = compare (hall, round_about, "RRdlldRR");

  assert_sound (map, comparison);
  g_assert_cmpuint (comparison->branches[BW_BRANCH_RECORDED].fork, ==, strlen ("ddRRlluuR"));
  g_assert_cmpuint (comparison->branches[BW_BRANCH_SHORTCUT].pushes, ==, 4);
  g_assert_true (g_str_has_prefix (comparison->branches[BW_BRANCH_SHORTCUT].lurd, "ddRR"));
}

static void
test_loops_are_no_shortcut (void)
{
  /* The upper box goes two cells too far, and comes back. */
  g_assert_null (compare (hall, "RRRRurrdLLdlllldRR", "RRdlldRR"));
}

static void
test_slips_are_no_shortcut (void)
{
  /* Each box is pushed aside and back on its way, which loses two pushes. */
  g_assert_null (compare (hall, "drUluRRurDllddDldRRdrU", "RRdlldRR"));
}

static void
test_small_share_is_no_shortcut (void)
{
  for (gsize length = 30; length <= 40; length += 10)
    {
      g_autofree char *floor = g_strnfill (length - 1, '-');
      g_autofree char *pushes = g_strnfill (length, 'R');
      g_autofree char *rows =
          g_strdup_printf ("----%s|----%s|----%s|(x%s+-|----%s", floor, floor, floor, floor, floor);
      g_autofree char *recorded = g_strdup_printf ("drUUlu%surDD", pushes);
      g_autoptr (BwComparison) comparison = compare (rows, recorded, pushes);

      g_assert_cmpint (comparison != NULL, ==, length == 30);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (BwMap) map = map_from (hall);
  atomic_bool cancel = TRUE;

  g_assert_null (bw_comparison_new (map, round_about, "RRdlldRR", &cancel));
}

/* Some random moves, and then a solution from there; or NULL. */
static char *
stray (const BwMap *map, GRand *rand)
{
  g_autoptr (BwGame) game = bw_game_new (map);

  for (int i = 0; i < 60; i++)
    bw_game_move (game, (BwDirection) g_rand_int_range (rand, 0, BW_N_DIRECTIONS));

  g_autoptr (BwMap) there = bw_field_to_map (game->field);
  g_autoptr (BwAnswer) rest = bw_solve (there, &(BwSolveOptions){ .threads = 1 });

  return rest->lurd ? g_strconcat (game->lurd->str, rest->lurd, NULL) : NULL;
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BwMap) map =
      map_from ("---------|---------|---x-+---|--+-(x---|---x-+---|---------|---------");
  g_autoptr (BwAnswer) best = bw_solve (map, &(BwSolveOptions){ .aim = BW_AIM_FEWEST_PUSHES });
  guint shortcuts = 0;

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *lurd = stray (map, rand);
      g_autoptr (BwComparison) comparison =
          lurd ? bw_comparison_new (map, lurd, best->lurd, NULL) : NULL;

      if (!comparison)
        continue;
      shortcuts++;
      assert_sound (map, comparison);
      g_assert_cmpuint (comparison->branches[BW_BRANCH_SHORTCUT].pushes, ==, best->pushes);
      g_assert_null (bw_comparison_new (map, best->lurd, lurd, NULL));
    }
  g_assert_cmpuint (shortcuts, >, 10);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/comparison/order-is-no-fork", test_order_is_no_fork);
  g_test_add_func ("/assist/comparison/loops-are-no-shortcut", test_loops_are_no_shortcut);
  g_test_add_func ("/assist/comparison/slips-are-no-shortcut", test_slips_are_no_shortcut);
  g_test_add_func ("/assist/comparison/small-share-is-no-shortcut",
                   test_small_share_is_no_shortcut);
  g_test_add_func ("/assist/comparison/cancelled", test_cancelled);
  g_test_add_func ("/assist/comparison/random", test_random);
  return g_test_run ();
}
