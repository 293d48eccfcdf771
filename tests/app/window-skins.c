#include "app/look.h"
#include "app/settings.h"
#include "app/skins.h"
#include "support/driver.h"

static void
test_sheet_is_saved_and_opened (void)
{
  g_autofree char *path = g_strdup (scratch_path ("<b>mine.png"));

  activate ("win.skin");
  click_text ("Save As…");
  answer_file_dialog (path);
  wait_for (g_file_test (path, G_FILE_TEST_EXISTS));
  click_text ("Open…");
  answer_file_dialog (path);
  wait_for (find_text ("<b>mine.png"));
  g_assert_true (bw_current_theme ()->tiles->has_faces);

  /* A later start has only the copy. */
  g_assert_cmpint (remove (path), ==, 0);
  click_text ("The Man Has Four Faces");
  wait_for (!bw_current_theme ()->tiles->has_faces);
  g_assert_cmpint (bw_current_skin ()->side, ==, 96);

  click_text ("Open…");
  answer_file_dialog (sample_path ("golden.bxa"));
  wait_for (find_text ("Could Not Load the Skin"));
  g_assert_nonnull (bw_current_skin ());
  keys ("Escape");
  wait_for (!find_text ("Could Not Load the Skin"));

  click_text ("Use Boxwright’s Own Art");
  wait_for (!bw_current_theme ()->tiles);
  keys ("Escape");
  wait_for (!find_text ("Paint Your Own"));
}

static void
test_drop (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("dropped.png"));

  g_assert_true (bw_skins_save_sheet (file, NULL));
  drop_file (g_file_peek_path (file));
  wait_for (find_text ("dropped.png") && bw_current_theme ()->tiles);
  g_assert_cmpuint (count_steps (editor), ==, 0);
  click_text ("Use Boxwright’s Own Art");
  keys ("Escape");
  wait_for (!find_text ("Paint Your Own"));
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-skins/sheet-is-saved-and-opened", test_sheet_is_saved_and_opened);
  add_window_test ("/app/window-skins/drop", test_drop);
  return g_test_run ();
}
