#include "assist/what-if.h"

#include "assist/trial.h"
#include "assist/usage.h"
#include "boxes/problem.h"
#include "support/solving.h"

static const BwSolveOptions two_threads = { .threads = 2 };

static int
fewest_pushes (const BwMap *map)
{
  return exhaustive_counts_match (map) ? exhaustive_fewest (map, BW_BY_PUSHES) : NO_SOLUTION;
}

static BwPoint
find_piece (const BwMap *map, BwPiece piece)
{
  int i = 0;

  while (!bw_block_has_piece (map->cells[i], piece))
    i++;
  return bw_map_point (map, i);
}

static void
test_agrees_with_exhaustive_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint changed = 0;

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (BwMap) map = (round % 4 ? pulled_puzzle : random_puzzle) (rand, 7, 6, 2);
      BwWhatIf edit = round % (BW_WHAT_IF_FIXED + 1);
      gboolean moves = edit >= BW_WHAT_IF_BOX && edit <= BW_WHAT_IF_MAN;
      BwPiece piece = moves ? edit - BW_WHAT_IF_BOX : BW_PIECE_MAN;
      BwQuery query = { edit, find_piece (map, piece) };
      g_autoptr (GArray) effects = bw_what_if (map, &query, &two_threads);
      int before = fewest_pushes (map);

      for (guint i = 0; i < effects->len; i++)
        {
          BwEffect effect = g_array_index (effects, BwEffect, i);
          g_autoptr (BwMap) edited = bw_map_copy (map);

          if (moves)
            {
              bw_map_set (edited, query.piece,
                          bw_block_toggle_piece (bw_map_get (map, query.piece), piece));
              bw_map_set (edited, effect.cell,
                          bw_block_toggle_piece (bw_map_get (map, effect.cell), piece));
            }
          else
            bw_map_set (edited, effect.cell, edit == BW_WHAT_IF_LAND ? BW_LAND : BW_WALL);

          int truth = fewest_pushes (edited);

          g_assert_cmpint (effect.verdict, !=, BW_VERDICT_UNKNOWN);
          g_assert_cmpint (
              effect.verdict == BW_VERDICT_SOLVABLE ? (int) effect.pushes : NO_SOLUTION, ==, truth);
          changed += truth != before;
        }
    }
  g_assert_cmpuint (changed, >, 500);
}

static void
test_covers_the_right_cells (void)
{
  g_autoptr (BwMap) map = map_from ("#######-|#(x-+-%-|#######-");
  g_autoptr (GArray) walls = bw_what_if (map, &(BwQuery){ BW_WHAT_IF_WALL }, &two_threads);
  g_autoptr (GArray) lands = bw_what_if (map, &(BwQuery){ BW_WHAT_IF_LAND }, &two_threads);

  g_assert_cmpuint (walls->len, ==, 2);
  g_assert_true (g_array_index (walls, BwEffect, 0).strands);
  g_assert_cmpuint (g_array_index (walls, BwEffect, 1).pushes, ==, 2);
  g_assert_cmpuint (lands->len, ==, 11);
}

static void
test_cancelled_is_unknown (void)
{
  atomic_bool cancel = TRUE;
  g_autoptr (BwMap) map = long_puzzle (2);
  g_autoptr (GArray) effects =
      bw_what_if (map, &(BwQuery){ BW_WHAT_IF_WALL }, &(BwSolveOptions){ .cancel = &cancel });

  g_assert_cmpuint (effects->len, >, 0);
  for (guint i = 0; i < effects->len; i++)
    g_assert_cmpint (g_array_index (effects, BwEffect, i).verdict, ==, BW_VERDICT_UNKNOWN);
}

static void
test_routes_and_spare_cells (void)
{
  g_autoptr (BwMap) map = map_from ("######|#(x-+#|#X#-##|######");
  g_autoptr (BwUsage) usage = bw_usage_new (map, "RlrR");
  guint open = 1;
  g_autoptr (GArray) spares = bw_find_spare (map, &two_threads, NULL, NULL, &open);

  g_assert_cmpuint (usage->routes->len, ==, 1);
  g_assert_cmpuint (((GArray *) usage->routes->pdata[0])->len, ==, 3);
  g_assert_cmpuint (usage->visits[bw_map_index (map, (BwPoint){ 3, 1 })], ==, 2);
  g_assert_cmpuint (open, ==, 0);
  g_assert_cmpuint (spares->len, ==, 2);
  g_assert_true (bw_point_equal (g_array_index (spares, BwSpare, 0).cell, (BwPoint){ 3, 2 }));
  g_assert_cmpint (g_array_index (spares, BwSpare, 1).kind, ==, BW_SPARE_BOX);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/what-if/agrees-with-exhaustive-search",
                   test_agrees_with_exhaustive_search);
  g_test_add_func ("/assist/what-if/covers-the-right-cells", test_covers_the_right_cells);
  g_test_add_func ("/assist/what-if/cancelled-is-unknown", test_cancelled_is_unknown);
  g_test_add_func ("/assist/what-if/routes-and-spare-cells", test_routes_and_spare_cells);
  return g_test_run ();
}
