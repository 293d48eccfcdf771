#include "app/levels/level-view.h"
#include "support/driver.h"

static const char *
title_at (guint index)
{
  return bw_level_title (bw_collection_get (bw_editor_collection (editor), index));
}

static void
test_search_select_and_set_author (void)
{
  activate ("app.example::tutorial");
  keys ("ctrl+f");
  type_text ("way");
  wait_for (!find_text ("First Push") && find_text ("The Doorway"));
  activate ("win.select-all-levels");
  g_assert_cmpuint (bw_editor_picked (editor)->len, ==, 3);
  activate ("win.set-author");
  click_text ("For 3 selected levels");
  type_text ("Us");
  keys ("Return");
  wait_for (count_steps (editor) == 1);
  g_assert_cmpstr (
      bw_texts_get (&bw_collection_get (bw_editor_collection (editor), 6)->texts, BW_TEXT_AUTHOR),
      ==, "Us");
}

static void
test_drag_and_history (void)
{
  activate ("app.example::tutorial");
  wait_for (find_text ("First Push"));
  drag_and_drop (find_text ("First Push"), find_text ("Around the Corner"),
                 gtk_widget_get_ancestor (find_text ("First Push"), BW_TYPE_LEVEL_VIEW));
  wait_for (g_str_equal (title_at (2), "First Push"));
  activate ("win.sort-by-size");
  activate ("win.show-history");
  click_text ("Start");
  wait_for (g_str_equal (title_at (0), "First Push") && count_steps (editor) == 0);
  click_text ("Reorder (level 3)");
  wait_for (count_steps (editor) == 1);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-collections/search-select-and-set-author",
                   test_search_select_and_set_author);
  add_window_test ("/app/window-collections/drag-and-history", test_drag_and_history);
  return g_test_run ();
}
