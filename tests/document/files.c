/* Saving, exporting and closing never destroy a file, or its last copy, unasked. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "bench/bench.h"
#include "editor/commands/clipboard.h"
#include "editor/commands/solving.h"
#include "support/user.h"

static const char damaged[] = "#####\n#@$.#\n#####\n\n#####\n#@$.#\n#%  #\n#####\n";

static const char *
write_some (const char *name, guint count)
{
  g_autoptr (BwCollection) collection = ordinary_levels (count);

  return write_collection (name, collection);
}

static const char *
link_to (const char *target, const char *name)
{
  g_assert_no_errno (symlink (target, scratch_path (name)));
  return scratch_path (name);
}

static void
assert_levels_in (const char *path, guint count)
{
  g_autoptr (BwLoaded) loaded = load_path (path);

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, count);
}

static gboolean
is_whole (const char *path)
{
  g_autoptr (BwLoaded) loaded = load_path (path);

  return bw_loaded_is_whole (loaded);
}

static gboolean
is_changed_on_disk (BwDocument *document)
{
  return bw_backing_file_state (bw_document_file (document)) == BW_FILE_CHANGED;
}

static void
test_export_spares_open_files (void)
{
  const char *own = write_some ("own.bxa", 12);
  const char *other = write_some ("other.bxa", 12);
  const char *targets[] = { own, other, link_to (own, "link.bxa"), link_to (other, "link.xsb") };
  BwEditor *editor = open_editor (own);

  open_editor (other);
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      bw_command_export (editor, &(BwExportChoice){ &bw_format_bxa, .picked_only = TRUE });
      choose ("\nown-export.bxa", targets[i]);
      answer ("is open", "close");
      assert_levels_in (targets[i], 12);
    }
  bw_command_export (editor, &(BwExportChoice){ &bw_format_bxb, .picked_only = TRUE });
  choose ("\nown.bxb", write_some ("own.bxb", 3));
  assert_levels_in (scratch_path ("own.bxb"), 1);
  g_assert_true (
      g_file_equal (bw_document_store (bw_editor_document (editor))->file, file_at (own)));
}

static void
export_to_tiled (BwEditor *editor)
{
  bw_command_export (editor, &(BwExportChoice){ .picture = bw_picture_format_by_name ("tmx") });
  choose ("Export to Folder", scratch_path ("out"));
}

static void
test_export_of_several_files (void)
{
  const char *own = write_some ("own.bxa", 2);
  BwEditor *editor = open_editor (own);

  g_assert_no_errno (g_mkdir (scratch_path ("out"), 0700));
  export_to_tiled (editor);
  scratch_file ("out/own-tiles.png", "mine");
  export_to_tiled (editor);
  answer ("“own-tiles.png” Has Changed", "replace");
  assert_contains (last_notice, "Exported");

  /* Each of the files in turn leads to the open one. */
  g_autoptr (GDir) listing = g_dir_open (scratch_path ("out"), 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (listing));)
    g_ptr_array_add (paths, g_build_filename (scratch_path ("out"), name, NULL));
  g_assert_cmpuint (paths->len, >, 2);
  for (guint i = 0; i < paths->len; i++)
    g_assert_no_errno (g_unlink (paths->pdata[i]));
  for (guint i = 0; i < paths->len; i++)
    {
      g_assert_no_errno (symlink (own, paths->pdata[i]));
      export_to_tiled (editor);
      answer ("is open", "close");
      assert_levels_in (own, 2);
      g_assert_no_errno (g_unlink (paths->pdata[i]));
    }
  g_assert_no_errno (g_rmdir (scratch_path ("out")));
}

static void
test_save_as_spares_other_editors (void)
{
  const char *other = write_some ("other.boxw", 3);

  open_editor (other);
  bw_document_save_as (bw_editor_document (new_editor ()));
  choose ("Untitled.boxw", other);
  answer ("open in another window", "save-as");
  choose ("Save As", link_to (other, "link.boxw"));
  answer ("open in another window", "cancel");
  assert_levels_in (other, 3);
}

static BwDocument *
open_damaged (const char *path)
{
  BwEditor *editor = open_editor (path);

  answer ("Could Not Be Read", "close");
  return bw_editor_document (editor);
}

/* The question is the same each time, until the answer is yes. */
static void
assert_asks_about_damage (const char *path, const char *id)
{
  g_autoptr (BwLoaded) loaded = load_path (path);

  settle ();
  g_assert_cmpuint (prompts.length, ==, 1);
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  assert_contains (((Prompt *) prompts.head->data)->text,
                   strstr (loaded->warnings->pdata[0], "line"));
  answer ("Was Not Read Whole", id);
  g_assert_cmpint (is_whole (path), ==, g_str_equal (id, "replace"));
}

static void
test_damaged_file (void)
{
  const char *path = scratch_file ("typo.xsb", damaged);
  BwDocument *document = open_damaged (path);

  bw_document_save (document);
  assert_asks_about_damage (path, "save-as");
  choose ("Save As", link_to (path, "link.xsb"));
  assert_asks_about_damage (path, "save-as");
  choose ("Save As", scratch_path ("copy.xsb"));
  bw_document_save_as (document);
  choose ("Save As", path);
  assert_asks_about_damage (path, "replace");
  bw_document_save (document);
}

static void
test_damaged_import (void)
{
  const char *path = scratch_file ("typo.xsb", damaged);
  BwEditor *editor = new_editor ();

  act (editor, "import");
  choose ("Import", path);
  answer ("Could Not Be Read", "close");
  bw_command_export (editor, &(BwExportChoice){ &bw_format_xsb });
  choose ("Export", path);
  answer ("was not read whole", "close");
  bw_document_save (bw_editor_document (editor));
  choose ("Save As", path);
  assert_asks_about_damage (path, "cancel");
}

static void
test_damage_outlasts_a_crash (void)
{
  const char *path = scratch_file ("typo.xsb", damaged);
  BwDocument *document = open_damaged (path);

  act (bw_workspace_find (file_at (path)), "duplicate-level");
  await_draft (bw_document_peek (document));
  crash (1);

  BwEditor *editor = new_editor ();

  bw_command_offer_recovery (editor);
  answer ("typo.xsb", "recover");
  bw_document_save (bw_editor_document (editor));
  assert_asks_about_damage (path, "replace");
}

static void
test_changed_by_another_program (void)
{
  const char *path = write_some ("a.boxw", 2);
  BwDocument *document = bw_editor_document (open_editor (path));

  write_some ("a.boxw", 3);
  wait_until (is_changed_on_disk (document));
  bw_document_save (document);
  answer ("changed by another program", "cancel");
  assert_levels_in (path, 3);
  bw_document_save (document);
  answer ("changed by another program", "overwrite");
  assert_levels_in (path, 2);
  g_assert_false (is_changed_on_disk (document));
}

static void
test_moved_away_and_back (void)
{
  const char *path = write_some ("a.boxw", 2);
  BwDocument *document = bw_editor_document (open_editor (path));

  g_assert_no_errno (g_rename (path, scratch_path ("b.boxw")));
  wait_until (bw_document_is_missing (document));
  g_assert_true (bw_document_is_modified (document));
  await_draft (bw_document_peek (document));
  g_assert_no_errno (g_rename (scratch_path ("b.boxw"), path));
  wait_until (!bw_document_is_missing (document));
  g_assert_false (bw_document_is_modified (document) || is_changed_on_disk (document));
  await_draft (NULL);
}

/* No monitor has had its turn, and that of a link never sees the target. */
static void
test_deleted_just_before_closing (void)
{
  const char *path = scratch_path ("a.boxw");
  const char *names[] = { path, link_to (path, "link.boxw") };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      write_some ("a.boxw", 2);

      BwDocument *document = bw_editor_document (open_editor (names[i]));

      g_assert_no_errno (g_unlink (path));
      bw_document_close (document);
      answer ("last copy", "save");
      g_assert_cmpuint (count_editors (), ==, 0);
      assert_levels_in (path, 2);
    }
}

static void
test_deleted_while_closing_waits (void)
{
  const char *path = write_some ("a.boxw", 2);
  BwDocument *document = bw_editor_document (open_editor (path));
  BwJob *job = bw_jobs_add (bw_document_jobs (document), "Writing", BW_JOB_WRITES);

  bw_document_close (document);
  g_assert_no_errno (g_unlink (path));
  bw_backing_file_check (bw_document_file (document));
  bw_job_end (job);
  answer ("last copy", "discard");
  g_assert_cmpuint (count_editors (), ==, 0);
}

static void
count_call (int *count)
{
  (*count)++;
}

static void
test_dead_portal_path (void)
{
  g_autofree char *grant = g_build_filename (g_get_user_runtime_dir (), "doc", "1f2e", NULL);
  g_autofree char *path = g_build_filename (grant, "a.boxw", NULL);
  int gone = 0;

  g_assert_no_errno (g_mkdir_with_parents (grant, 0700));

  BwEditor *editor = open_editor (write_some (path, 2));

  act (editor, "duplicate-level");
  await_draft (bw_editor_collection (editor));
  crash (1);
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (grant));

  editor = new_editor ();
  g_signal_connect_swapped (editor, "file-gone", G_CALLBACK (count_call), &gone);
  bw_command_open (editor, file_at (path), 0);
  answer ("only until logout", "open");
  choose ("Open Levels", NULL);
  g_assert_cmpint (gone, ==, 1);

  bw_command_offer_recovery (editor);
  answer ("a.boxw", "recover");
  g_assert_true (bw_document_is_missing (bw_editor_document (editor)));
  bw_document_save (bw_editor_document (editor));
  choose ("Save As\na.boxw", scratch_path ("a.boxw"));
  assert_levels_in (scratch_path ("a.boxw"), 3);
}

static void
test_untitled_is_named_after_its_title (void)
{
  BwEditor *editor = new_editor ();
  int notified = 0;

  g_signal_connect_swapped (bw_editor_document (editor), "notify::name", G_CALLBACK (count_call),
                            &notified);
  bw_command_set_text (editor, BW_OF_COLLECTION, BW_TEXT_TITLE, "Set");
  g_assert_cmpint (notified, ==, 1);
  bw_document_save (bw_editor_document (editor));
  choose ("\nSet.boxw", NULL);
}

static void
test_save_waits_for_a_save (void)
{
  const char *path = write_some ("a.boxw", 2);
  BwEditor *editor = open_editor (path);

  for (int i = 0; i < 2; i++)
    {
      act (editor, "duplicate-level");
      bw_document_save (bw_editor_document (editor));
    }
  bw_document_close (bw_editor_document (editor));
  settle ();
  g_assert_cmpuint (count_editors (), ==, 0);
  assert_levels_in (path, 4);
}

static void
test_save_fails_after_the_end (void)
{
  const char *path = write_some ("a.boxw", 2);
  BwDocument *document = bw_editor_document (open_editor (path));

  write_some ("a.boxw", 3);
  bw_document_save (document);
  bw_document_end (document);
  settle ();
  assert_levels_in (path, 3);
}

static void
test_each_job_can_be_cancelled (void)
{
  g_autoptr (BwCollection) many = ordinary_levels (200);
  g_autoptr (GBytes) bytes = save_as (many, &bw_format_sok);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *path = write_some ("a.boxw", 30);

  for (guint cancelled = 0; cancelled < 3; cancelled++)
    {
      BwEditor *editor = new_editor ();
      GListModel *jobs = bw_jobs_list (bw_document_jobs (bw_editor_document (editor)));

      act (editor, "solve-all");
      bw_command_paste (editor, text);
      act (editor, "import");

      g_autofree Prompt *prompt = g_queue_pop_head (&prompts);

      prompt->request.chosen (file_at (path), prompt->request.data);
      g_free (prompt->text);
      g_assert_cmpuint (g_list_model_get_n_items (jobs), ==, 3);
      g_assert_cmpuint (count_steps (editor), ==, 0);

      g_autoptr (BwJob) job = g_list_model_get_item (jobs, cancelled);

      bw_job_cancel (job);
      g_assert_cmpint (bw_analysis_batch (bw_editor_analysis (editor))->search.task == NULL, ==,
                       cancelled == 0);
      settle ();
      g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==,
                        1 + (cancelled == 1 ? 0 : 200) + (cancelled == 2 ? 0 : 30));
    }
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/document/files/export-spares-open-files", test_export_spares_open_files);
  add_test ("/document/files/export-of-several-files", test_export_of_several_files);
  add_test ("/document/files/save-as-spares-other-editors", test_save_as_spares_other_editors);
  add_test ("/document/files/damaged-file", test_damaged_file);
  add_test ("/document/files/damaged-import", test_damaged_import);
  add_test ("/document/files/damage-outlasts-a-crash", test_damage_outlasts_a_crash);
  add_test ("/document/files/changed-by-another-program", test_changed_by_another_program);
  add_test ("/document/files/moved-away-and-back", test_moved_away_and_back);
  add_test ("/document/files/deleted-just-before-closing", test_deleted_just_before_closing);
  add_test ("/document/files/deleted-while-closing-waits", test_deleted_while_closing_waits);
  add_test ("/document/files/dead-portal-path", test_dead_portal_path);
  add_test ("/document/files/untitled-is-named-after-its-title",
            test_untitled_is_named_after_its_title);
  add_test ("/document/files/save-waits-for-a-save", test_save_waits_for_a_save);
  add_test ("/document/files/save-fails-after-the-end", test_save_fails_after_the_end);
  add_test ("/document/files/each-job-can-be-cancelled", test_each_job_can_be_cancelled);
  return g_test_run ();
}
