#include "support/driver.h"

static const char room[] = "########|#------#|#-(x---#|#----+-#|#------#|########";

static void
test_push_by_mouse (void)
{
  show_rows (room);
  keys ("F5");
  click_cell ((BwPoint){ 3, 2 }, 1);
  wait_for (find_text ("Choose a marked cell for the box"));
  click_cell ((BwPoint){ 6, 2 }, 1);
  wait_for (find_text ("Deadlock: a box is on a dead cell"));
  keys ("ctrl+z");
  assert_map (bw_editor_play (editor)->map, room);
  g_assert_null (find_text ("Deadlock: a box is on a dead cell"));
  drag_cells ((BwPoint){ 3, 2 }, (BwPoint){ 5, 3 }, 1);
  wait_for (find_text ("Solved! The solution is recorded with the level."));
  g_assert_cmpstr (bw_editor_level (editor)->solutions[0].lurd, ==, "RRurD");
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* A frame that follows a new layout begins while the release is still on its way. */
static void
release_during_a_layout (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);
  gtk_widget_queue_resize (GTK_WIDGET (canvas));
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  g_assert_true (g_spawn_command_line_sync ("xdotool mouseup 1", NULL, NULL, NULL, NULL));
  g_signal_emit_by_name (clock, "flush-events");
  g_signal_emit_by_name (clock, "resume-events");
}

static void
test_click_outlasts_a_layout (void)
{
  show_rows (room);
  keys ("F5");
  move_to_cell ((BwPoint){ 3, 2 });
  xdotool ("mousedown 1");
  wait_for (bw_editor_interaction (editor)->is_held);
  release_during_a_layout ();
  wait_for (find_text ("Choose a marked cell for the box"));

  click_text ("Restart");
  keys ("Up");
  xdotool ("mousedown 1");
  release_during_a_layout ();
  wait_for (bw_editor_play (editor)->position == 0);
}

static void
test_timeline (void)
{
  show_rows (room);
  keys ("F5 Up Down Right Right Up Right Down F5");
  click_text ("Replay");
  g_assert_cmpuint (bw_editor_play (editor)->length, ==, 7);
  click_text ("Next Push");
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 3);
  keys ("greater greater less comma comma period");
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 3);
  keys ("F8");
  wait_for (bw_editor_play (editor)->won && !bw_playtest_is_running (bw_playtest_of (editor)));
  keys ("Home Right Right Up Right Down");
  wait_for (find_text ("Best by moves and by pushes"));
  keys ("less ctrl+shift+p");
  wait_for (find_text ("Saved position"));
  keys ("ctrl+Return");
  assert_map (bw_editor_level (editor)->map,
              "########|#------#|#---(x-#|#----+-#|#------#|########");
  keys ("ctrl+z");
  assert_map (bw_editor_level (editor)->map, room);
}

static void
test_rename_solution (void)
{
  show_rows ("#####|#(x+#|#####");
  keys ("F5 Right");
  click_text ("Rename Solution");
  wait_for (find_text ("Cancel"));
  type_text ("<b>Short");
  keys ("Return");
  wait_for (*bw_texts_get (&bw_editor_level (editor)->solutions[0].texts, BW_TEXT_TITLE));
  wait_for (find_text ("<b>Short"));
}

static void
test_reverse_mode (void)
{
  show_rows ("########|#+-----#|#---(--#|#+-----#|########");
  keys ("shift+F5");
  drag_cells ((BwPoint){ 1, 1 }, (BwPoint){ 3, 1 }, 1);
  click_cell ((BwPoint){ 2, 3 }, 1);
  keys ("Right space Right");
  wait_for (find_text ("The arrows walk; Space takes hold"));
  click_text ("Use as Start");
  g_assert_null (bw_editor_play (editor));
  assert_map (bw_editor_level (editor)->map, "########|#+-x---#|#------#|#+x-(--#|########");
  g_assert_true (bw_editor_level (editor)->solutions[0].solves);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-playtest/push-by-mouse", test_push_by_mouse);
  add_window_test ("/app/window-playtest/click-outlasts-a-layout", test_click_outlasts_a_layout);
  add_window_test ("/app/window-playtest/timeline", test_timeline);
  add_window_test ("/app/window-playtest/rename-solution", test_rename_solution);
  add_window_test ("/app/window-playtest/reverse-mode", test_reverse_mode);
  return g_test_run ();
}
