#include "core/reshape.h"

#include "support/support.h"

static void
test_solutions_turn_with_the_level (void)
{
  static const char *const turned[] = { "-(|-x|+-", "-+|x-|(-", "-x(|+--", "--+|(x-" };
  g_autoptr (BwLoaded) tutorial =
      load_path (g_test_get_filename (G_TEST_DIST, "..", "levels", "tutorial.boxw", NULL));
  g_autoptr (BwLoaded) merge =
      load_text ("<boxwright version='1'><level kind='merge' top='4'><row>1 1 0</row><row>2 0 "
                 "0</row><solution><moves>0+1,1-5,5+3,</moves></solution></level></boxwright>",
                 "a");
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (tutorial->collection);
  g_autoptr (BwMap) map = map_from ("(x-|--+");

  g_ptr_array_add (levels, bw_level_ref (bw_collection_get (merge->collection, 0)));
  for (BwTurn turn = 0; turn <= BW_FLIP_VERTICAL; turn++)
    {
      g_autoptr (BwMap) next_map = bw_map_turn (map, turn);

      assert_map (next_map, turned[turn]);
      for (guint i = 0; i < levels->len; i++)
        {
          g_autoptr (BwLevel) next = bw_level_turn (levels->pdata[i], turn);

          g_assert_true (next->solutions[0].solves);
        }
    }
}

static void
test_rows_and_columns (void)
{
  g_autoptr (BwLevel) level = level_from ("####|#(x#|####");
  g_autoptr (BwLevel) wider = bw_level_insert_row_or_column (level, BW_COLUMN, 2, NULL);
  g_autoptr (BwLevel) taller = bw_level_insert_row_or_column (level, BW_ROW, 1, NULL);
  g_autoptr (BwLevel) narrower = bw_level_delete_row_or_column (level, BW_COLUMN, 1, NULL);
  g_autoptr (BwLevel) flat = level_from ("(x+");

  assert_map (wider->map, "#####|#(-x#|#####");
  assert_map (taller->map, "####|#--#|#(x#|####");
  assert_map (narrower->map, "###|#x#|###");
  g_assert_null (bw_level_delete_row_or_column (flat, BW_ROW, 0, NULL));
}

static void
test_tidying (void)
{
  static const struct
  {
    BwTidy tidy;
    const char *before, *after;
  } cases[] = {
    { BW_TIDY_ENCLOSE, "(x+", "#####|#(x+#|#####" },
    { BW_TIDY_ENCLOSE, "-#---|#(###|-#---", "###--|#(###|###--" },
    { BW_TIDY_WALLS, "#####|#(###|#####|#####", "###--|#(#--|###--|-----" },
    { BW_TIDY_OUTSIDE, "-###-|-#(#X|-###-", "%###%|%#(#X|%###%" },
    { BW_TIDY_OUTSIDE, "-x+-", "-x+-" },
    { BW_TIDY_SWAP, "(xX+#x", "(+Xx#x" },
    { BW_TIDY_SWAP, ")x-", "x)-" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwLevel) level = level_from (cases[i].before);
      g_autoptr (BwLevel) next = bw_level_tidy (level, cases[i].tidy, NULL);

      assert_map (next->map, cases[i].after);
    }
}

static void
test_resizing_moves_the_walls_of_a_room (void)
{
  g_autoptr (BwLevel) room = bw_box_kind.new_level ();
  int width = room->map->width;
  int height = room->map->height;
  const BwRect frames[] = { { 0, 0, width + 3, height + 1 },
                            { -2, -1, width + 2, height + 2 },
                            { 0, 0, 4, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autoptr (BwLevel) next = bw_level_resize (room, frames[i], NULL);
      BwRect floor = { 1, 1, frames[i].width - 2, frames[i].height - 2 };

      g_assert_cmpint (bw_map_area (next->map), ==, frames[i].width * frames[i].height);
      for (int cell = 0; cell < bw_map_area (next->map); cell++)
        g_assert_cmpint (next->map->cells[cell], ==,
                         bw_rect_contains (floor, bw_map_point (next->map, cell)) ? BW_LAND
                                                                                  : BW_WALL);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/core/reshape/solutions-turn-with-the-level",
                   test_solutions_turn_with_the_level);
  g_test_add_func ("/core/reshape/rows-and-columns", test_rows_and_columns);
  g_test_add_func ("/core/reshape/tidying", test_tidying);
  g_test_add_func ("/core/reshape/resizing-moves-the-walls-of-a-room",
                   test_resizing_moves_the_walls_of_a_room);
  return g_test_run ();
}
