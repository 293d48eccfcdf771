/* Export Again repeats what was exported, and replaces only what it wrote. */
#include <glib/gstdio.h>

#include "bench/bench.h"
#include "support/user.h"

static BwEditor *
open_three (void)
{
  g_autoptr (BwCollection) levels = ordinary_levels (3);

  return open_editor (write_collection ("set.boxw", levels));
}

static void
export_to (BwEditor *editor, BwExportChoice choice, const char *name)
{
  bw_command_export (editor, &choice);
  choose ("Export", scratch_path (name));
}

static void
export_again (BwEditor *editor)
{
  g_assert_true (bw_document_export_again (bw_editor_document (editor), NULL));
  settle ();
}

/* `numbers` are those of the editor's levels, from 1, such as "13". */
static void
assert_holds (const char *name, BwEditor *editor, const char *numbers)
{
  g_autoptr (BwLoaded) loaded = load_path (scratch_path (name));

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, strlen (numbers));
  for (guint i = 0; numbers[i]; i++)
    g_assert_true (
        bw_map_equal (bw_collection_get (loaded->collection, i)->map,
                      bw_collection_get (bw_editor_collection (editor), numbers[i] - '1')->map));
}

static gboolean
exists (const char *name)
{
  return g_file_test (scratch_path (name), G_FILE_TEST_EXISTS);
}

static void
test_same_levels (void)
{
  BwEditor *editor = open_three ();
  g_autoptr (GArray) all = bw_indices_new (0, 3);
  const BwExportChoice picked = { &bw_format_bxb, .picked_only = TRUE };

  bw_editor_pick_levels (editor, all, 0);
  export_to (editor, picked, "game.bxb");
  bw_editor_go_to (editor, 1);
  export_again (editor);
  assert_holds ("game.bxb", editor, "123");

  bw_editor_go_to (editor, 0);
  export_to (editor, picked, "one.bxb");
  act (editor, "flip-vertical");
  bw_command_drop_levels (editor, 1);
  bw_editor_go_to (editor, 2);
  export_again (editor);
  assert_holds ("one.bxb", editor, "2");
  assert_contains (last_notice, "with 1 of the 3 levels");

  /* With its level gone, the dialog has to ask. */
  bw_editor_go_to (editor, 1);
  act (editor, "delete-level");
  g_assert_false (bw_document_export_again (bw_editor_document (editor), NULL));
  act (editor, "undo");
  bw_document_save (bw_editor_document (editor));
  settle ();
  bw_command_reload (editor, NULL);
  settle ();
  export_again (editor);
  assert_holds ("one.bxb", editor, "2");

  /* So it has after the project is opened anew. */
  end_editors ();
  g_assert_false (bw_document_export_again (
      bw_editor_document (open_editor (scratch_path ("set.boxw"))), NULL));
}

static void
test_changed_file (void)
{
  BwEditor *editor = open_three ();

  export_to (editor, (BwExportChoice){ &bw_format_sok }, "one.sok");

  BwEditor *other = open_editor (scratch_path ("one.sok"));

  act (other, "duplicate-level");
  bw_document_save (bw_editor_document (other));
  export_again (editor);
  answer ("is open", "close");
  bw_document_close (bw_editor_document (other));
  settle ();
  export_again (editor);
  answer ("“one.sok” Has Changed", "cancel");
  assert_holds ("one.sok", editor, "1123");
  export_again (editor);
  answer ("“one.sok” Has Changed", "replace");
  assert_holds ("one.sok", editor, "123");

  /* A held key makes no question of our own writes. */
  for (int i = 0; i < 5; i++)
    bw_document_export_again (bw_editor_document (editor), NULL);
  settle ();
}

static void
test_project_saved_over_the_target (void)
{
  BwEditor *editor = open_three ();

  export_to (editor, (BwExportChoice){ &bw_format_boxw, .picked_only = TRUE }, "part.boxw");
  for (int i = 0; i < 2; i++)
    {
      bw_document_save_as (bw_editor_document (editor));
      choose ("Save As", scratch_path (i ? "set.boxw" : "part.boxw"));
    }
  export_again (editor);
  answer ("Has Changed", "cancel");
  assert_holds ("part.boxw", editor, "123");
}

static void
test_stale_files (void)
{
  BwEditor *editor = open_three ();

  act (editor, "duplicate-level");
  export_to (editor, (BwExportChoice){ &bw_format_bxa, .per_level = TRUE }, ".");
  scratch_file ("set-3.bxa", "#####\n#(x+#\n#####\n");
  for (int i = 0; i < 2; i++)
    act (editor, "delete-level");
  export_again (editor);
  assert_holds ("set-2.bxa", editor, "2");
  g_assert_false (exists ("set-4.bxa"));
  assert_contains (last_notice, "Removed 1 file");

  /* One that somebody has changed stays, and is named. */
  g_assert_true (exists ("set-3.bxa"));
  assert_contains (last_notice, "also holds “set-3.bxa”");

  /* An export of one level leaves the files of the others alone. */
  bw_editor_go_to (editor, 0);
  export_to (editor, (BwExportChoice){ &bw_format_bxa, .picked_only = TRUE, .per_level = TRUE },
             ".");
  answer ("Replace Files?", "replace");
  export_again (editor);
  g_assert_true (exists ("set-2.bxa"));
}

static void
test_save_during_an_export_that_fails (void)
{
  BwEditor *editor = open_three ();
  BwDocument *document = bw_editor_document (editor);

  act (editor, "duplicate-level");
  bw_command_export (editor, &(BwExportChoice){ &bw_format_bxa });

  g_autofree Prompt *prompt = g_queue_pop_head (&prompts);

  prompt->request.chosen (file_at (scratch_path ("absent/a.bxa")), prompt->request.data);
  g_free (prompt->text);
  g_assert_true (bw_jobs_are_writing (bw_document_jobs (document)));
  bw_document_save (document);
  answer ("Could Not Export", "close");
  g_assert_false (bw_document_is_modified (document));
  assert_holds ("set.boxw", editor, "1234");
}

static void
test_answer_during_an_export (void)
{
  BwEditor *editor = open_three ();
  BwDocument *document = bw_editor_document (editor);

  bw_document_save_as (document);

  BwJob *job = bw_jobs_add (bw_document_jobs (document), "Writing", BW_JOB_WRITES);
  g_autofree Prompt *prompt = g_queue_pop_head (&prompts);

  prompt->request.chosen (file_at (scratch_path ("copy.boxw")), prompt->request.data);
  g_free (prompt->text);
  bw_job_end (job);
  settle ();
  assert_holds ("copy.boxw", editor, "123");
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/document/export-again/same-levels", test_same_levels);
  add_test ("/document/export-again/changed-file", test_changed_file);
  add_test ("/document/export-again/project-saved-over-the-target",
            test_project_saved_over_the_target);
  add_test ("/document/export-again/stale-files", test_stale_files);
  add_test ("/document/export-again/save-during-an-export-that-fails",
            test_save_during_an_export_that_fails);
  add_test ("/document/export-again/answer-during-an-export", test_answer_during_an_export);
  return g_test_run ();
}
