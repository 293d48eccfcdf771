#include "merge/board.h"

#include "support/support.h"

enum
{
  SIZE = 4,
  TOP = 5
};

static void
assert_board (const BwMergeBoard *board, const int cells[SIZE], gint64 score)
{
  g_autofree int *found = bw_merge_board_dup_cells (board);

  g_assert_cmpmem (found, bw_merge_board_size (board) * sizeof (int), cells, SIZE * sizeof (int));
  g_assert_cmpint (bw_merge_board_score (board), ==, score);
}

static void
assert_merge (BwMergeBoard *board, gint64 source, gint64 target, BwMergeReason reason, int level)
{
  BwMergeResult result;

  g_assert_true (bw_merge_board_merge (board, source, target, &result, NULL));
  g_assert_cmpint (result.reason, ==, reason);
  g_assert_cmpint (result.level, ==, level);
}

static void
test_merge_and_repeat (void)
{
  g_autoptr (BwMergeBoard) board = bw_merge_board_new ((int[]){ 1, 1, 0, 0 }, SIZE, TOP, NULL);

  assert_merge (board, 0, 1, BW_MERGE_ACCEPTED, 2);
  for (int i = 0; i < 3; i++)
    {
      assert_board (board, (int[]){ 0, 2, 0, 0 }, 10);
      assert_merge (board, 0, 1, BW_MERGE_EMPTY_SOURCE, 0);
    }
}

static void
test_refusals_change_nothing (void)
{
  static const struct
  {
    int cells[SIZE];
    gint64 source, target;
    BwMergeReason merge, move;
  } cases[] = {
    { { 1, 2 }, 0, 1, BW_MERGE_DIFFERENT_LEVELS, BW_MERGE_TARGET_OCCUPIED },
    { { 0, 1 }, 0, 1, BW_MERGE_EMPTY_SOURCE, BW_MERGE_EMPTY_SOURCE },
    { { 1 }, 0, 0, BW_MERGE_SAME_CELL, BW_MERGE_SAME_CELL },
    { { TOP, TOP }, 0, 1, BW_MERGE_AT_MAX_LEVEL, BW_MERGE_TARGET_OCCUPIED },
    { { 1, 1 }, -1, 1, BW_MERGE_OUT_OF_RANGE, BW_MERGE_OUT_OF_RANGE },
    { { 1, 1 }, 0, SIZE, BW_MERGE_OUT_OF_RANGE, BW_MERGE_OUT_OF_RANGE },
    { { 1, 1 }, 0, ((gint64) 1 << 32) + 1, BW_MERGE_OUT_OF_RANGE, BW_MERGE_OUT_OF_RANGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwMergeBoard) board = bw_merge_board_new (cases[i].cells, SIZE, TOP, NULL);

      assert_merge (board, cases[i].source, cases[i].target, cases[i].merge, 0);
      g_assert_cmpint (bw_merge_board_move (board, cases[i].source, cases[i].target).reason, ==,
                       cases[i].move);
      assert_board (board, cases[i].cells, 0);
    }
}

static void
test_merge_never_turns_into_a_move (void)
{
  g_autoptr (BwMergeBoard) board = bw_merge_board_new ((int[]){ 3, 0, 0, 0 }, SIZE, TOP, NULL);

  assert_merge (board, 0, 3, BW_MERGE_DIFFERENT_LEVELS, 0);
  g_assert_cmpint (bw_merge_board_move (board, 0, 3).level, ==, 3);
  assert_board (board, (int[]){ 0, 0, 0, 3 }, 0);
}

static void
test_bounds (void)
{
  g_autoptr (BwMergeBoard) board =
      bw_merge_board_new ((int[]){ TOP - 1, 0, 0, TOP - 1 }, SIZE, TOP, NULL);

  assert_merge (board, 3, 0, BW_MERGE_ACCEPTED, TOP);
  g_assert_null (bw_merge_board_new ((int[]){ 0 }, 0, TOP, NULL));
  g_assert_null (bw_merge_board_new ((int[]){ 0 }, 1, 0, NULL));
  g_assert_null (bw_merge_board_new ((int[]){ -1 }, 1, TOP, NULL));
  g_assert_null (bw_merge_board_new ((int[]){ TOP + 1 }, 1, TOP, NULL));
}

static void
test_ownership (void)
{
  int mine[SIZE] = { 1, 1, 0, 0 };
  g_autoptr (BwMergeBoard) board = bw_merge_board_new (mine, SIZE, TOP, NULL);
  g_autoptr (BwMergeBoard) snapshot = bw_merge_board_copy (board);
  g_autofree int *read = bw_merge_board_dup_cells (board);

  mine[0] = read[1] = 4;
  assert_merge (snapshot, 0, 1, BW_MERGE_ACCEPTED, 2);
  assert_board (board, (int[]){ 1, 1, 0, 0 }, 0);
}

static void
test_overflow_writes_nothing (void)
{
  const gint64 most = G_MAXINT64 / 10 * 10;
  g_autoptr (BwMergeBoard) board =
      bw_merge_board_restore ((int[]){ 1, 1, 2, 0 }, SIZE, TOP, most - 10, NULL);
  g_autoptr (GError) error = NULL;
  BwMergeResult result;

  assert_merge (board, 0, 1, BW_MERGE_ACCEPTED, 2);
  g_assert_false (bw_merge_board_merge (board, 1, 2, &result, &error));
  g_assert_error (error, BW_MERGE_ERROR, BW_MERGE_ERROR_OVERFLOW);
  assert_board (board, (int[]){ 0, 2, 2, 0 }, most);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/merge/board/merge-and-repeat", test_merge_and_repeat);
  g_test_add_func ("/merge/board/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func ("/merge/board/merge-never-turns-into-a-move",
                   test_merge_never_turns_into_a_move);
  g_test_add_func ("/merge/board/bounds", test_bounds);
  g_test_add_func ("/merge/board/ownership", test_ownership);
  g_test_add_func ("/merge/board/overflow-writes-nothing", test_overflow_writes_nothing);
  return g_test_run ();
}
