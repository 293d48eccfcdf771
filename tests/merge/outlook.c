#include "merge/outlook.h"

#include "support/support.h"

typedef struct
{
  int merges, highest, fewest;
} Truth;

static void
search (const BwMergeBoard *board, BwMergeGoal goal, int depth, Truth *truth)
{
  g_autofree int *cells = bw_merge_board_dup_cells (board);
  int size = (int) bw_merge_board_size (board);
  int highest = 0;

  for (int source = 0; source < size; source++)
    {
      highest = MAX (highest, cells[source]);
      for (int target = 0; target < source; target++)
        {
          g_autoptr (BwMergeBoard) next = bw_merge_board_copy (board);
          BwMergeResult result;

          if (bw_merge_board_merge (next, source, target, &result, NULL) && result.level > 0)
            search (next, goal, depth + 1, truth);
        }
    }
  truth->merges = MAX (truth->merges, depth);
  truth->highest = MAX (truth->highest, highest);
  if (highest >= goal.level && 10 * depth >= goal.score)
    truth->fewest = MIN (truth->fewest, depth);
}

static void
test_against_exhaustive_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int round = 0; round < 2000; round++)
    {
      int top = g_rand_int_range (rand, 1, 6);
      int size = g_rand_int_range (rand, 1, 9);
      int cells[8];

      for (int i = 0; i < size; i++)
        cells[i] = g_rand_int_range (rand, 0, MIN (top, 3) + 1);

      g_autoptr (BwMergeBoard) board = bw_merge_board_new (cells, size, top, NULL);
      BwMergeGoal goal = { round % 2 ? g_rand_int_range (rand, 0, 7) : 0,
                           round % 3 ? 0 : g_rand_int_range (rand, 0, 60) };
      g_autoptr (GArray) plan = bw_merge_plan (board, goal);
      Truth truth = { .fewest = G_MAXINT };
      BwMergeResult result;

      search (board, goal, 0, &truth);
      g_assert_cmpint (bw_merge_outlook (board).merges, ==, truth.merges);
      g_assert_cmpint (bw_merge_outlook (board).highest, ==, truth.highest);
      g_assert_cmpint (plan ? (int) plan->len : G_MAXINT, ==,
                       bw_merge_goal_is_set (goal) ? truth.fewest : truth.merges);
      for (guint i = 0; plan && i < plan->len; i++)
        g_assert_true (bw_merge_board_merge (board, g_array_index (plan, BwMergeStep, i).source,
                                             g_array_index (plan, BwMergeStep, i).target, &result,
                                             NULL)
                       && result.level > 0);
      g_assert_true (!plan || bw_merge_goal_is_met (board, goal));
    }
}

static void
test_largest_board (void)
{
  const int size = 512 * 512;
  g_autofree int *cells = g_new (int, size);

  for (int i = 0; i < size; i++)
    cells[i] = 1;

  g_autoptr (BwMergeBoard) board = bw_merge_board_new (cells, size, BW_MERGE_MAX_LEVEL, NULL);
  g_autoptr (GArray) plan = bw_merge_plan (board, (BwMergeGoal){ 19 });

  g_assert_cmpint (plan->len, ==, size - 1);
  g_assert_null (bw_merge_plan (board, (BwMergeGoal){ BW_MERGE_MAX_LEVEL }));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/merge/outlook/against-exhaustive-search", test_against_exhaustive_search);
  g_test_add_func ("/merge/outlook/largest-board", test_largest_board);
  return g_test_run ();
}
