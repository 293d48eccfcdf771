#include <glib/gstdio.h>

#include "support/driver.h"

static const char one_level[] = "#####\n#@$.#\n#####\n";

static guint
count_recovery_files (const char *suffix)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "boxwright", "recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    count += g_str_has_suffix (name, suffix);
  return count;
}

static void
assert_file_is (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static gboolean
focus_is_on (const char *title)
{
  g_autofree char *name = NULL;

  return g_spawn_command_line_sync ("xdotool getwindowfocus getwindowname", &name,
                                    &(char *){ NULL }, NULL, NULL)
         && strstr (name, title);
}

/* The real program paints in a file and in an untitled document, and is killed. */
static void
crash_with_unsaved_work (const char *path)
{
  g_autoptr (GSubprocess) program = NULL;

  gtk_widget_set_visible (GTK_WIDGET (window), FALSE);
  program = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, g_getenv ("BW_TEST_EDITOR"),
                              path, NULL);
  wait_for (focus_is_on ("mine.xsb"));
  keys ("2 space ctrl+n");
  wait_for (focus_is_on ("Untitled"));
  keys ("4 space");
  wait_for (count_recovery_files (".boxw") == 2);
  g_assert_false (bw_command_offer_recovery (editor));
  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
  use_window (window);
}

static void
test_recovery_after_a_kill (void)
{
  const char *path = scratch_file ("mine.xsb", one_level);
  g_autofree char *damaged =
      g_build_filename (g_get_user_state_dir (), "boxwright", "recovery", "0.boxw", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  crash_with_unsaved_work (path);
  g_file_set_contents (damaged, "<boxwright", -1, NULL);
  g_assert_true (bw_command_offer_recovery (editor));
  click_text ("Recover");
  wait_for (count_windows () == 2 && !bw_document_is_busy (document));
  g_assert_cmpuint (count_recovery_files (".damaged"), ==, 1);
  assert_file_is (path, one_level);

  for (const GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link;
       link = link->next)
    {
      BwEditor *recovered = bw_window_editor (link->data);

      g_assert_true (bw_document_is_modified (bw_editor_document (recovered)));
      g_assert_cmpint (bw_editor_level (recovered)->map->cells[0], ==,
                       recovered == bw_workspace_find (file) ? BW_SLOT : BW_BRICK);
    }
  bw_document_save (bw_editor_document (bw_workspace_find (file)));
  wait_for (count_recovery_files (".boxw") == 1);
}

static void
test_change_by_another_program (void)
{
  static const char theirs[] = "######\n#@$ .#\n######\n";
  const char *path = scratch_file ("a.xsb", one_level);
  g_autoptr (BwWindow) mine = g_object_ref (window);

  open_path (path);
  keys ("1 space");
  use_window (bw_application_add_window (application));
  scratch_file ("a.xsb", theirs);
  use_window (mine);
  wait_for (find_text ("The file was changed by another program."));
  keys ("ctrl+s");
  click_text ("Cancel");
  assert_file_is (path, theirs);
  click_text ("Reload");
  wait_for (bw_editor_level (editor)->map->width == 6);
  keys ("ctrl+z");
  assert_map (bw_editor_level (editor)->map, "-####|#(x+#|#####");
  scratch_file ("a.xsb", one_level);
  keys ("ctrl+s");
  click_text ("Overwrite");
  wait_for (!bw_document_is_modified (document));
}

static void
test_failed_save_offers_save_as (void)
{
  const char *path = scratch_file ("a.xsb", one_level);

  open_path (path);
  g_chmod (path, 0444);
  keys ("1 space ctrl+s");
  wait_for (find_text ("Permission denied"));
  g_assert_true (bw_document_is_modified (document));
  click_text ("Save As…");
  answer_file_dialog (scratch_path ("b.boxw"));
  g_assert_false (bw_document_is_modified (document));
  assert_file_is (path, one_level);
}

static void
test_edit_during_a_save (void)
{
  open_path (scratch_file ("a.xsb", one_level));
  bw_document_save (document);
  act (editor, "duplicate-level");
  wait_for (!bw_jobs_are_writing (bw_document_jobs (document)));
  g_assert_true (bw_document_is_modified (document));
  act (editor, "undo");
  g_assert_false (bw_document_is_modified (document));
}

static void
test_encoding_can_be_corrected (void)
{
  open_path (sample_path ("inputs/cp1252.sok"));
  g_assert_nonnull (find_text ("Encoding"));
  activate ("win.reload::WINDOWS-1251");
  wait_for (find_text ("Dйbut facile"));
}

static void
test_copy_paste_and_import (void)
{
  keys ("F2");
  type_text ("<b>&\"]]>");
  keys ("Return ctrl+c ctrl+v");
  wait_for (bw_editor_index (editor) == 1);
  g_assert_cmpstr (bw_level_title (bw_editor_level (editor)), ==, "<b>&\"]]>");
  wait_for (find_text ("<b>&\"]]>"));
  keys ("ctrl+i");
  answer_file_dialog (sample_path ("golden.bxb"));
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 5);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-safety/recovery-after-a-kill", test_recovery_after_a_kill);
  add_window_test ("/app/window-safety/change-by-another-program", test_change_by_another_program);
  add_window_test ("/app/window-safety/failed-save-offers-save-as",
                   test_failed_save_offers_save_as);
  add_window_test ("/app/window-safety/edit-during-a-save", test_edit_during_a_save);
  add_window_test ("/app/window-safety/encoding-can-be-corrected", test_encoding_can_be_corrected);
  add_window_test ("/app/window-safety/copy-paste-and-import", test_copy_paste_and_import);
  return g_test_run ();
}
