#include "support/driver.h"

static void
test_the_whole_job (void)
{
  static const char *const rows = "#######|#(-x-+#|#-X---#|#######";
  const char *const names[] = { "job.boxw", "job.bxa", "job.bxb" };

  show_rows ("-------|-------|-------|-------");
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 6, 0 }, 1);
  drag_cells ((BwPoint){ 6, 0 }, (BwPoint){ 6, 3 }, 1);
  drag_cells ((BwPoint){ 6, 3 }, (BwPoint){ 0, 3 }, 1);
  drag_cells ((BwPoint){ 0, 3 }, (BwPoint){ 0, 0 }, 1);
  click_text ("槽 Slot (2)");
  click_cell ((BwPoint){ 5, 1 }, 1);
  click_cell ((BwPoint){ 2, 2 }, 1);
  keys ("7");
  drag_cells ((BwPoint){ 5, 1 }, (BwPoint){ 1, 1 }, 1);
  keys ("5");
  click_cell ((BwPoint){ 3, 1 }, 1);
  click_cell ((BwPoint){ 2, 2 }, 1);
  assert_map (bw_editor_level (editor)->map, rows);
  keys ("ctrl+z");
  g_assert_cmpint (bw_map_get (bw_editor_level (editor)->map, (BwPoint){ 2, 2 }), ==, BW_SLOT);
  keys ("ctrl+shift+z");
  g_assert_cmpint (bw_map_get (bw_editor_level (editor)->map, (BwPoint){ 2, 2 }), ==, BW_BOX1);

  keys ("F5");
  click_cell ((BwPoint){ 2, 1 }, 1);
  keys ("Right ctrl+z ctrl+shift+z d");
  wait_for (find_text ("Moves: 3 · Pushes: 2"));
  keys ("F5 ctrl+s");
  answer_file_dialog (scratch_path (names[0]));
  g_assert_false (bw_document_is_modified (document));
  for (gsize i = 1; i < G_N_ELEMENTS (names); i++)
    {
      keys ("ctrl+e");
      click_text ("Export…");
      answer_file_dialog (scratch_path (names[i]));
      use_window (window);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (BwWindow) old = g_object_ref (window);

      use_window (bw_application_add_window (application));
      gtk_window_close (GTK_WINDOW (old));
      keys ("ctrl+o");
      answer_file_dialog (scratch_path (names[i]));
      assert_map (bw_editor_level (editor)->map, rows);
      g_assert_true (bw_document_store (document)->format == bw_format_by_extension (names[i]));
      g_assert_cmpint (bw_level_current_record (bw_editor_level (editor)).moves, ==, 3);
      g_assert_true (bw_level_is_solved (bw_editor_level (editor)));
    }
}

static void
test_keyboard_and_eraser (void)
{
  show_rows ("---|---");
  keys ("7 space Right 2 space 5 space Down 4 space Right 3 space Delete");
  assert_map (bw_editor_level (editor)->map, "(X-|-%-");
  drag_cells ((BwPoint){ 1, 0 }, (BwPoint){ 1, 1 }, 3);
  keys ("2");
  xdotool ("keydown shift");
  click_cell ((BwPoint){ 0, 0 }, 1);
  xdotool ("keyup shift");
  assert_map (bw_editor_level (editor)->map, ")+-|---");
}

static void
test_growth_holds_the_board_still (void)
{
  show_rows ("(-|--");

  BwRect before = bw_canvas_locate_cell (canvas, (BwPoint){ 0, 0 });

  click_cell ((BwPoint){ -1, 0 }, 1);
  assert_map (bw_editor_level (editor)->map, "#(-|---");
  g_assert_cmpint (bw_canvas_locate_cell (canvas, (BwPoint){ 1, 0 }).x, ==, before.x);
  keys ("ctrl+t");
  assert_map (bw_editor_level (editor)->map, "#(");
  keys ("ctrl+r");
  click_text ("Width");
  keys ("alt+w");
  type_text ("4");
  click_text ("Top right");
  keys ("alt+r");
  wait_for (bw_editor_level (editor)->map->width == 4);
  assert_map (bw_editor_level (editor)->map, "--#(");
}

static void
test_zoom_and_pan (void)
{
  BwPoint cell = { 3, 3 };
  BwRect fitted = bw_canvas_locate_cell (canvas, cell);

  move_to_cell (cell);
  xdotool ("keydown ctrl click 4 click 4 keyup ctrl");
  g_assert_cmpint (bw_canvas_locate_cell (canvas, cell).width, >, fitted.width);
  g_assert_true (bw_point_equal (*bw_editor_pointer (editor), cell));

  BwRect goal = bw_canvas_locate_cell (canvas, (BwPoint){ 4, 4 });

  drag_cells (cell, (BwPoint){ 4, 4 }, 2);
  g_assert_cmpint (bw_canvas_locate_cell (canvas, cell).x, ==, goal.x);
  keys ("ctrl+0");
  g_assert_cmpint (bw_canvas_locate_cell (canvas, cell).x, ==, fitted.x);
  g_assert_false (bw_document_is_modified (document));
}

static void
test_problems_and_stale_solutions (void)
{
  show_rows ("######|#(x-+#|######");
  keys ("F5 Right Right F5");
  click_cell ((BwPoint){ 3, 1 }, 1);
  wait_for (find_text ("Stale: it no longer solves the level"));
  click_text ("1 box can never reach a slot");
  g_assert_cmpint (bw_points_get (bw_editor_faults (editor), 0).x, ==, 2);
}

static void
test_animation_drops_no_key (void)
{
  set_animations (TRUE);
  show_rows ("(x----------+");
  keys ("F5 d d d d d d d d d d d");
  g_assert_true (bw_editor_play (editor)->won);
  keys ("Home");
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 0);
}

static void
test_level_list (void)
{
  activate ("app.example::tutorial");
  click_text ("Around the Corner");
  g_assert_cmpuint (bw_editor_index (editor), ==, 2);
  keys ("Page_Down Page_Up Page_Up F2");
  type_text ("Bend 2");
  keys ("Return");
  click_text ("Duplicate");
  keys ("alt+Up alt+Up");
  g_assert_cmpstr (bw_level_title (bw_collection_get (bw_editor_collection (editor), 0)), ==,
                   "Bend 2");
  click_text ("Delete");
  click_text ("New Level");
  click_text ("Add");
  wait_for (count_steps (editor) == 6);
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 13);
  g_assert_cmpuint (count_steps (editor), ==, 6);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-design/the-whole-job", test_the_whole_job);
  add_window_test ("/app/window-design/keyboard-and-eraser", test_keyboard_and_eraser);
  add_window_test ("/app/window-design/growth-holds-the-board-still",
                   test_growth_holds_the_board_still);
  add_window_test ("/app/window-design/zoom-and-pan", test_zoom_and_pan);
  add_window_test ("/app/window-design/problems-and-stale-solutions",
                   test_problems_and_stale_solutions);
  add_window_test ("/app/window-design/animation-drops-no-key", test_animation_drops_no_key);
  add_window_test ("/app/window-design/level-list", test_level_list);
  return g_test_run ();
}
