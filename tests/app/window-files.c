#include "support/driver.h"

static const char plain_bxa[] = "!set\n\n'[1]\n######\n#(x-+#\n######\n";

static void
assert_file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  wait_for (!bw_document_is_busy (document));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  assert_contains (text, part);
}

static void
test_damaged_file_changes_nothing (void)
{
  keys ("1 space");

  const BwCollection *before = bw_editor_collection (editor);

  open_path (sample_path ("inputs/typo.bxa"));
  wait_for (
      find_text ("typo.bxa: line 4, column 5: “o” is not a cell, so this level was left out"));
  click_text ("Close");
  g_assert_true (bw_editor_collection (editor) == before);
  g_assert_cmpuint (count_windows (), ==, 1);
}

static void
test_save_asks_once_about_losses (void)
{
  const char *path = scratch_file ("a.bxa", plain_bxa);

  open_path (path);
  keys ("F5 Right Right F5 ctrl+s");
  assert_file_holds (path, "solved moves=2 pushes=2");
  wait_for (find_text ("Solutions are kept only as a solved flag and counts."));
  keys ("F2");
  type_text ("Named");
  keys ("Return");
  keys ("ctrl+s");
  click_text ("Save Anyway");
  wait_for (!bw_document_is_modified (document));
  use_window (window);
  keys ("4 space ctrl+s");
  assert_file_holds (path, "%#####");
}

static void
test_close_asks (void)
{
  const char *path = scratch_file ("a.bxa", plain_bxa);

  open_path (path);
  keys ("4 space ctrl+w");
  click_text ("Cancel");
  g_assert_cmpuint (count_windows (), ==, 1);
  use_window (window);
  keys ("ctrl+w");
  click_text ("Save");
  wait_for (count_windows () == 0);
  g_clear_object (&window);

  g_autoptr (BwLoaded) saved = load_path (path);

  assert_map (bw_collection_get (saved->collection, 0)->map, "%#####|#(x-+#|######");
}

static void
test_discard (void)
{
  keys ("4 space ctrl+q");
  click_text ("Discard");
  wait_for (count_windows () == 0);
}

static void
test_drop (void)
{
  drop_file (sample_path ("golden.bxb"));
  wait_for (bw_collection_size (bw_editor_collection (editor)) == 3);
}

static void
test_second_file_gets_a_window (void)
{
  open_path (sample_path ("golden.bxa"));
  open_path (sample_path ("golden.bxa"));
  g_assert_cmpuint (count_windows (), ==, 1);
  open_path (sample_path ("golden.bxb"));
  g_assert_cmpuint (count_windows (), ==, 2);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-files/damaged-file-changes-nothing",
                   test_damaged_file_changes_nothing);
  add_window_test ("/app/window-files/save-asks-once-about-losses",
                   test_save_asks_once_about_losses);
  add_window_test ("/app/window-files/close-asks", test_close_asks);
  add_window_test ("/app/window-files/discard", test_discard);
  add_window_test ("/app/window-files/drop", test_drop);
  add_window_test ("/app/window-files/second-file-gets-a-window", test_second_file_gets_a_window);
  return g_test_run ();
}
