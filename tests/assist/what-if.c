#include "assist/variants/what-if.h"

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
assert_solves (const BwMap *map, const BwEffect *effect)
{
  g_autoptr (BwGame) game = bw_game_new (map);

  g_assert_cmpuint (bw_game_play (game, effect->lurd), ==, strlen (effect->lurd));
  g_assert_true (bw_game_is_solved (game));
  g_assert_cmpuint (game->pushes, ==, effect->at_most);
}

static void
test_agrees_with_exhaustive_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint changed = 0;

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (BwMap) map = (round % 4 ? pulled_puzzle : random_puzzle) (rand, 7, 6, 2);
      BwWhatIf edit = round % (BW_WHAT_IF_SPARE);
      gboolean moves = edit >= BW_WHAT_IF_BOX && edit <= BW_WHAT_IF_MAN;
      BwPiece piece = moves ? edit - BW_WHAT_IF_BOX : BW_PIECE_MAN;
      BwQuery query = { edit, find_piece (map, piece), .only_proves = round % 3 == 0,
                        .wants_lurd = TRUE };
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
          g_assert_cmpint (effect.verdict == BW_VERDICT_SOLVABLE ? (int) effect.at_most
                                                                 : NO_SOLUTION,
                           ==, truth);
          if (effect.verdict == BW_VERDICT_SOLVABLE)
            {
              g_assert_true (bw_effect_is_exact (&effect));
              assert_solves (edited, &effect);
            }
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
  g_assert_cmpuint (g_array_index (walls, BwEffect, 1).at_most, ==, 2);
  g_assert_cmpuint (lands->len, ==, 11);
}

static void
test_twins_are_listed_row_by_row (void)
{
  g_autoptr (BwMap) map = map_from ("#######|#-----#|#(x-+-#|#-----#|#######");
  BwQuery query = { BW_WHAT_IF_WALL, .wants_lurd = TRUE };
  g_autoptr (GArray) plain = bw_what_if (map, &query, &two_threads);

  query.symmetry = BW_SYMMETRY_BOTH;

  g_autoptr (GArray) mirrored = bw_what_if (map, &query, &two_threads);

  g_assert_cmpuint (mirrored->len, ==, plain->len);
  for (guint i = 0; i < plain->len; i++)
    {
      const BwEffect *effect = &g_array_index (mirrored, BwEffect, i);

      g_assert_true (bw_point_equal (effect->cell, g_array_index (plain, BwEffect, i).cell));
      g_assert_cmpstr (effect->lurd, ==, effect->cell.y == 2 ? NULL : "RR");
    }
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
  g_autoptr (GArray) spares = bw_what_if (map, &(BwQuery){ BW_WHAT_IF_SPARE }, &two_threads);

  g_assert_cmpuint (usage->routes->len, ==, 1);
  g_assert_cmpuint (((GArray *) usage->routes->pdata[0])->len, ==, 3);
  g_assert_cmpuint (usage->visits[bw_map_index (map, (BwPoint){ 3, 1 })], ==, 2);
  g_assert_cmpuint (spares->len, ==, 3);
  g_assert_cmpint (g_array_index (spares, BwEffect, 0).verdict, !=, BW_VERDICT_SOLVABLE);
  g_assert_cmpuint (g_array_index (spares, BwEffect, 1).at_most, ==, 2);
  g_assert_cmpuint (g_array_index (spares, BwEffect, 2).at_most, ==, 2);
}

static void
test_routes_are_in_filling_order (void)
{
  g_autoptr (BwMap) map = map_from ("######|#(x-+#|#-x+-#|######");
  g_autoptr (BwUsage) usage = bw_usage_new (map, "RldRuR");

  g_assert_cmpuint (usage->routes->len, ==, 2);
  g_assert_cmpint (g_array_index ((GArray *) usage->routes->pdata[0], BwPoint, 0).y, ==, 2);
}

/* With too little work to prove much, and a clumsy solution to start from. */
static void
test_bounds_hold_with_little_work (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  guint unproven = 0;

  for (int round = 0; round < 8; round++)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, 13, 13, 12);
      g_autoptr (BwAnswer) any =
          bw_solve (map, &(BwSolveOptions){ .searches = BW_SEARCH_FEATURES, .work = 5000000 });
      BwQuery query = { round % 2 ? BW_WHAT_IF_LAND : BW_WHAT_IF_WALL, .wants_lurd = TRUE };
      g_autoptr (GArray) effects = bw_what_if (
          map, &query,
          &(BwSolveOptions){ .work = 1, .threads = 2, .earlier = { { map, any->lurd } } });

      for (guint i = 0; i < effects->len; i++)
        {
          const BwEffect *effect = &g_array_index (effects, BwEffect, i);
          g_autoptr (BwMap) edited = bw_map_copy (map);

          bw_map_set (edited, effect->cell, round % 2 ? BW_LAND : BW_WALL);

          g_autoptr (BwAnswer) truth =
              bw_solve (edited, &(BwSolveOptions){ .aim = BW_AIM_FEWEST_PUSHES, .work = 300000 });

          if (truth->lurd)
            g_assert_true (effect->verdict != BW_VERDICT_UNSOLVABLE
                           && effect->at_least <= truth->pushes);
          if (effect->verdict == BW_VERDICT_SOLVABLE)
            assert_solves (edited, effect);
          unproven += effect->verdict == BW_VERDICT_SOLVABLE && !bw_effect_is_exact (effect);
        }
    }
  g_assert_cmpuint (unproven, >, 0);
}

static void
note_cell (const BwEffect *effect, gpointer cells)
{
  if (effect->cell.x >= 0 && effect->verdict == BW_VERDICT_SOLVABLE)
    bw_points_add (cells, effect->cell);
}

static void
test_known_solution_answers_nearest_first (void)
{
  g_autoptr (BwMap) map = long_puzzle (2);
  g_autoptr (BwAnswer) known = bw_solve (map, &(BwSolveOptions){ 0 });
  g_autoptr (GArray) cells = bw_points_new ();
  BwLeads leads = { bw_map_area (map) - 1 };
  g_autoptr (GArray) effects = bw_what_if (
      map, &(BwQuery){ BW_WHAT_IF_WALL, .found = note_cell, .data = cells, .leads = &leads },
      &(BwSolveOptions){ .work = 1, .earlier = { { map, known->lurd } } });

  g_assert_cmpuint (cells->len, >, 10);
  g_assert_cmpint (g_array_index (cells, BwPoint, 0).x, >=, map->width - 2);
  g_assert_cmpint (g_array_index (cells, BwPoint, 0).y, >=, map->height - 2);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/what-if/agrees-with-exhaustive-search",
                   test_agrees_with_exhaustive_search);
  g_test_add_func ("/assist/what-if/bounds-hold-with-little-work",
                   test_bounds_hold_with_little_work);
  g_test_add_func ("/assist/what-if/known-solution-answers-nearest-first",
                   test_known_solution_answers_nearest_first);
  g_test_add_func ("/assist/what-if/routes-are-in-filling-order", test_routes_are_in_filling_order);
  g_test_add_func ("/assist/what-if/covers-the-right-cells", test_covers_the_right_cells);
  g_test_add_func ("/assist/what-if/twins-are-listed-row-by-row", test_twins_are_listed_row_by_row);
  g_test_add_func ("/assist/what-if/cancelled-is-unknown", test_cancelled_is_unknown);
  g_test_add_func ("/assist/what-if/routes-and-spare-cells", test_routes_and_spare_cells);
  return g_test_run ();
}
