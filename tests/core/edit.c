#include "core/edit.h"

#include "core/error.h"
#include "support/support.h"

/* The cells are x values in row 0, as digits; `<` is -1. */
static BwLevel *
stroke (const BwLevel *level, const char *columns, BwBrush brush)
{
  g_auto (BwEdit) edit = bw_edit_begin (level);
  g_autoptr (GArray) cells = bw_points_new ();

  for (const char *x = columns; *x; x++)
    bw_points_add (cells, (BwPoint){ *x == '<' ? -1 : *x - '0', 0 });
  bw_edit_stroke (&edit, cells, brush);
  return bw_edit_finish (&edit);
}

static void
test_strokes (void)
{
  static const struct
  {
    const char *before, *columns;
    BwBrush brush;
    const char *after;
  } cases[] = {
    { "-+#)", "0123", { BW_BRUSH_PAINT, BW_BOX0 }, "xXxX" },
    { ")x#+", "123", { BW_BRUSH_PAINT, BW_MAN0 }, "+x#)" },
    { "((-", "2", { BW_BRUSH_PAINT, BW_MAN1 }, "--)" },
    { "xX()#%+", "0123456", { BW_BRUSH_ERASE }, "-+-+---" },
    { "X)", "01010", { BW_BRUSH_ERASE }, "++" },
    { "x(#", "012", { BW_BRUSH_SLIDE, BW_SLOT }, "X)+" },
    { "x(#", "012", { BW_BRUSH_PAINT, BW_SLOT }, "+++" },
    { "(", "123", { BW_BRUSH_PAINT, BW_WALL }, "(###" },
    { "(", "321", { BW_BRUSH_PAINT, BW_WALL }, "(###" },
    { "(", "<", { BW_BRUSH_PAINT, BW_WALL }, "#(" },
    { "(", "3", { BW_BRUSH_PAINT, BW_WALL }, "(" },
    { "(", "1", { BW_BRUSH_ERASE }, "(" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwLevel) level = level_from (cases[i].before);
      g_autoptr (BwLevel) next = stroke (level, cases[i].columns, cases[i].brush);

      assert_map (next->map, cases[i].after);
      assert_map (level->map, cases[i].before);
    }
}

static void
test_resize_and_trim (void)
{
  g_autoptr (BwLevel) level = level_from ("(x|-+");
  g_auto (BwEdit) edit = bw_edit_begin (level);
  g_autoptr (GError) error = NULL;

  g_assert_true (bw_edit_reframe (&edit, (BwRect){ -1, -1, 4, 3 }, NULL));
  assert_map (edit.map, "----|-(x-|--+-");
  g_assert_false (bw_edit_reframe (&edit, (BwRect){ 0, 0, BW_MAX_SIDE + 1, 1 }, &error));
  g_assert_error (error, BW_ERROR, BW_ERROR_LIMIT);
  bw_edit_trim (&edit);
  assert_map (edit.map, "(x|-+");
}

static void
test_growth_stops_at_the_limit (void)
{
  g_autoptr (BwMap) map = bw_map_new (BW_MAX_SIDE, 1);
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  g_autoptr (BwLevel) next = stroke (level, "<", (BwBrush){ BW_BRUSH_PAINT, BW_WALL });

  g_assert_true (next == level);
}

static void
test_edits_replay_solutions (void)
{
  g_autoptr (BwLevel) level = level_from ("(x-+-");
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, "rr");

  bw_level_add_solution (level, &solution);

  g_autoptr (BwLevel) harmless = stroke (level, "4", (BwBrush){ BW_BRUSH_PAINT, BW_WALL });
  g_autoptr (BwLevel) blocked = stroke (level, "2", (BwBrush){ BW_BRUSH_PAINT, BW_WALL });
  g_autoptr (BwLevel) draft = stroke (level, "4", (BwBrush){ BW_BRUSH_PAINT, BW_SLOT });
  g_autoptr (BwLevel) mended = stroke (blocked, "2", (BwBrush){ BW_BRUSH_ERASE });

  g_assert_cmpstr (level->solutions[0].lurd, ==, "RR");
  g_assert_cmpint (bw_level_current_record (harmless).pushes, ==, 2);
  g_assert_false (bw_level_is_solved (blocked));
  g_assert_false (bw_level_is_solved (draft));
  g_assert_true (bw_level_is_solved (mended));
}

static void
test_read_flag_lasts_until_an_edit (void)
{
  g_autoptr (BwLoaded) golden = load_path (sample_path ("golden.bxb"));
  const BwLevel *level = bw_collection_get (golden->collection, 0);
  g_autoptr (BwLevel) same = stroke (level, "1", (BwBrush){ BW_BRUSH_PAINT, BW_WALL });
  g_autoptr (BwLevel) edited = stroke (level, "0", (BwBrush){ BW_BRUSH_PAINT, BW_WALL });

  g_assert_true (bw_level_is_solved (same));
  g_assert_false (bw_level_is_solved (edited));
  g_assert_cmpint (edited->record.moves, ==, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/core/edit/strokes", test_strokes);
  g_test_add_func ("/core/edit/resize-and-trim", test_resize_and_trim);
  g_test_add_func ("/core/edit/growth-stops-at-the-limit", test_growth_stops_at_the_limit);
  g_test_add_func ("/core/edit/edits-replay-solutions", test_edits_replay_solutions);
  g_test_add_func ("/core/edit/read-flag-lasts-until-an-edit", test_read_flag_lasts_until_an_edit);
  return g_test_run ();
}
