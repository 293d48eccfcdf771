#include "support/driver.h"

static const char *
title_at (guint index)
{
  return bw_level_title (bw_collection_get (bw_editor_collection (editor), index));
}

static guint
count_levels (void)
{
  return bw_collection_size (bw_editor_collection (editor));
}

static void
show_overview (void)
{
  activate ("app.example::tutorial");
  activate ("win.overview");
  wait_for (find_text ("Thumbnails") && find_text ("First Push"));
}

static void
test_search_and_open (void)
{
  show_overview ();
  type_text ("doorw");
  wait_for (!find_text ("First Push") && find_text ("The Doorway"));
  g_assert_cmpuint (count_steps (editor), ==, 0);
  keys ("Return Return");
  wait_for (gtk_widget_has_focus (GTK_WIDGET (canvas)));
  g_assert_cmpstr (bw_level_title (bw_editor_level (editor)), ==, "The Doorway");
  click_text ("Show All Levels");
  wait_for (find_text ("First Push"));
}

static void
test_sort_and_apply (void)
{
  show_overview ();
  click_text ("Table");
  click_text ("Title");
  wait_for (find_text ("Sorted by Title"));
  g_assert_cmpstr (title_at (0), ==, "First Push");
  click_text ("Apply This Order");
  wait_for (count_steps (editor) == 1 && !find_text ("Sorted by Title"));
  g_assert_cmpstr (title_at (0), <, title_at (1));
  g_assert_cmpstr (bw_level_title (bw_editor_level (editor)), ==, "First Push");
}

static void
test_keys_and_menu (void)
{
  show_overview ();

  guint count = count_levels ();

  keys ("ctrl+a");
  g_assert_cmpuint (bw_editor_picked (editor)->len, ==, count);
  keys ("Menu");
  click_text ("Duplicate");
  wait_for (count_levels () == 2 * count);
  keys ("Delete");
  wait_for (count_levels () == count);
  keys ("ctrl+c ctrl+v");
  wait_for (count_levels () == count + 1);
}

static void
test_rubber_band (void)
{
  show_overview ();
  click_text ("Table");
  wait_for (find_text ("Difficulty"));
  click_text ("Number");
  wait_for (find_text ("Sorted by Number"));
  xdotool ("mousemove_relative 0 200");
  xdotool ("mousedown 1");
  for (int i = 0; i < 4; i++)
    xdotool ("mousemove_relative -- 10 -15");
  xdotool ("mouseup 1");
  wait_for (bw_editor_picked (editor)->len > 1);
  g_assert_cmpuint (count_steps (editor), ==, 0);
}

static void
test_retitle (void)
{
  show_overview ();
  keys ("ctrl+a");
  activate ("win.retitle-levels");
  click_text ("First number");
  keys ("ctrl+a");
  type_text ("{nn} {title}");
  wait_for (find_text ("01 First Push"));
  keys ("Return");
  wait_for (count_steps (editor) == 1);
  g_assert_cmpstr (title_at (2), ==, "03 Around the Corner");
}

static void
test_drag_to_another_window (void)
{
  activate ("app.example::tutorial");
  wait_for (find_text ("First Push"));

  GtkWidget *level = find_text ("First Push");
  BwEditor *source = editor;
  guint count = count_levels ();

  /* The press raises this window, which must not cover the other's board. */
  xdotool ("getwindowfocus windowmove 0 0");
  activate ("app.new");
  wait_for (count_windows () == 2);
  use_window (BW_WINDOW (gtk_application_get_windows (GTK_APPLICATION (application))->data));
  g_assert_true (editor != source);
  xdotool ("getwindowfocus windowmove 860 0");
  drag_and_drop (level, GTK_WIDGET (canvas), GTK_WIDGET (window));
  wait_for (count_levels () == 2);
  g_assert_cmpstr (title_at (1), ==, "First Push");
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (source)), ==, count);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-overview/search-and-open", test_search_and_open);
  add_window_test ("/app/window-overview/sort-and-apply", test_sort_and_apply);
  add_window_test ("/app/window-overview/retitle", test_retitle);
  add_window_test ("/app/window-overview/keys-and-menu", test_keys_and_menu);
  add_window_test ("/app/window-overview/rubber-band", test_rubber_band);
  add_window_test ("/app/window-overview/drag-to-another-window", test_drag_to_another_window);
  return g_test_run ();
}
