/* The ways to lose work, each tried in the real window. */
#include <glib/gstdio.h>

#include "app/settings.h"
#include "support/driver.h"

static const char two_levels[] = "Long\n\n######\n#@$ .#\n######\n\nShort\n\n#####\n#@$.#\n#####\n";

static void
assert_file_is (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_saved_map (const char *path, const char *rows)
{
  g_autoptr (BwLoaded) saved = load_path (path);

  assert_map (bw_collection_get (saved->collection, 0)->map, rows);
}

static void
float_the_box (const char *key)
{
  keys ("s");
  click_cell ((BwPoint){ 2, 1 }, 1);
  keys (key);
  move_to_cell ((BwPoint){ 3, 1 });
  keys ("ctrl+v");
  wait_for (bw_floating_of (editor));
}

static void
test_floating_piece_and_title (void)
{
  const char *path = scratch_file ("a.sok", two_levels);

  open_path (path);
  float_the_box ("ctrl+x");
  click_widget (gtk_widget_get_first_child (bw_window_part (window, "level_form")));
  type_text ("er");
  keys ("ctrl+s");
  wait_for (!bw_document_is_modified (document));
  assert_saved_map (path, "######|#(-x+#|######");
}

static void
test_floating_piece_and_close (void)
{
  const char *path = scratch_file ("a.sok", two_levels);

  open_path (path);
  float_the_box ("ctrl+c");
  wait_for (find_text ("• a.sok"));
  keys ("ctrl+w");
  click_text ("Save");
  wait_for (count_windows () == 0);
  assert_saved_map (path, "######|#(xx+#|######");
}

static void
test_export_spares_the_open_file (void)
{
  static const char set[] = "!set\n\n#####\n#(x+#\n#####\n\n######\n#(x-+#\n######\n";
  const char *path = scratch_file ("set.bxa", set);

  open_path (path);
  keys ("ctrl+e");
  click_text ("Only this level");
  click_text ("Export…");
  g_assert_cmpstr (answer_file_dialog (path), ==, "set-export.bxa");
  wait_for (find_text ("Could Not Export “set.bxa”"));
  click_text ("Close");
  assert_file_is (path, set);
}

static void
test_save_tells_what_was_not_read (void)
{
  static const char typo[] = "#####\n#@$.#\n#####\n\n######\n#@$o.#\n######\n";
  const char *path = scratch_file ("a.xsb", typo);

  open_path (path);
  click_text ("Close");
  use_window (window);
  keys ("1 space ctrl+s");
  wait_for (find_text ("“a.xsb” Was Not Read Whole"));
  click_text ("Cancel");
  assert_file_is (path, typo);
}

static void
test_delete_spares_hidden_levels (void)
{
  open_path (scratch_file ("a.sok", two_levels));
  activate ("win.select-all-levels");
  keys ("ctrl+f");
  type_text ("short");
  wait_for (bw_editor_picked (editor)->len == 1);
  click_text ("Delete");
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 1);
  g_assert_cmpstr (bw_level_title (bw_editor_level (editor)), ==, "Long");
}

static void
test_deleted_file (void)
{
  const char *path = scratch_file ("a.sok", two_levels);

  open_path (path);
  g_unlink (path);
  wait_for (find_text ("“a.sok” was moved or deleted."));
  keys ("ctrl+w");
  click_text ("Save");
  wait_for (count_windows () == 0);
  assert_saved_map (path, "######|#(x-+#|######");
}

static void
test_keys_after_a_submenu (void)
{
  const char *path = scratch_file ("a.sok", two_levels);

  open_path (path);
  click_text ("Level Menu");
  click_text ("Sort");
  click_text ("By Size");
  wait_for (bw_document_is_modified (document) && !find_text ("By Size"));
  keys ("ctrl+s");
  wait_for (!bw_document_is_modified (document));
  assert_saved_map (path, "#####|#(x+#|#####");
}

static void
test_keys_after_a_hidden_panel (void)
{
  keys ("F2 shift+F9 4 space");
  g_assert_true (bw_document_is_modified (document));
  keys ("shift+F9");
}

static void
wait_for_cancel (gpointer data, BwProgress *progress, GError **error)
{
  GPollFD poll;

  g_cancellable_make_pollfd (progress->cancellable, &poll);
  g_poll (&poll, 1, -1);
  g_cancellable_release_fd (progress->cancellable);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  bw_jobs_run_finish (result, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_each_job_has_its_row (void)
{
  int height = gtk_widget_get_height (GTK_WIDGET (canvas));

  bw_jobs_run_async (bw_document_jobs (document), "Older", BW_JOB_READS, wait_for_cancel, NULL,
                     on_job_done, NULL);
  bw_jobs_run_async (bw_document_jobs (document), "Newer", BW_JOB_READS, wait_for_cancel, NULL,
                     on_job_done, NULL);
  wait_for (find_text ("Older") && find_text ("Newer"));
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (canvas)), ==, height);
  click_widget (gtk_widget_get_last_child (gtk_widget_get_parent (find_text ("Newer"))));
  wait_for (!find_text ("Newer"));
  g_assert_nonnull (find_text ("Older"));
  keys ("ctrl+w");
  wait_for (count_windows () == 0);
}

static gboolean
is_recent (const char *uri)
{
  g_auto (GStrv) uris = g_settings_get_strv (bw_settings (), "recent-files");

  return g_strv_contains ((const char *const *) uris, uri);
}

static void
test_grant_that_has_ended (void)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_runtime_dir (), "doc", "1f", "old.sok", NULL);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *words = bw_file_describe_absence (file);
  g_autofree char *action = g_strconcat ("app.open-uri::", uri, NULL);

  assert_contains (words, "logout");
  bw_settings_set_recent (file, TRUE);
  activate (action);
  wait_for (find_text (words));
  g_assert_false (is_recent (uri));
  click_text ("Close");

  bw_settings_set_last (file, 0);
  gtk_window_close (GTK_WINDOW (window));
  wait_for (count_windows () == 0);
  g_application_activate (G_APPLICATION (application));
  wait_for (find_text (words));
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-loss/floating-piece-and-title", test_floating_piece_and_title);
  add_window_test ("/app/window-loss/floating-piece-and-close", test_floating_piece_and_close);
  add_window_test ("/app/window-loss/export-spares-the-open-file",
                   test_export_spares_the_open_file);
  add_window_test ("/app/window-loss/save-tells-what-was-not-read",
                   test_save_tells_what_was_not_read);
  add_window_test ("/app/window-loss/delete-spares-hidden-levels",
                   test_delete_spares_hidden_levels);
  add_window_test ("/app/window-loss/deleted-file", test_deleted_file);
  add_window_test ("/app/window-loss/keys-after-a-submenu", test_keys_after_a_submenu);
  add_window_test ("/app/window-loss/keys-after-a-hidden-panel", test_keys_after_a_hidden_panel);
  add_window_test ("/app/window-loss/each-job-has-its-row", test_each_job_has_its_row);
  add_window_test ("/app/window-loss/grant-that-has-ended", test_grant_that_has_ended);
  return g_test_run ();
}
