/* The drafts of unsaved work, and what comes back from them. */
#include <glib/gstdio.h>

#include "bench/bench.h"
#include "support/user.h"

enum
{
  LARGE = 2500 /* levels, enough for a draft of changes */
};

static BwEditor *
open_large (void)
{
  g_autoptr (BwCollection) collection = ordinary_levels (LARGE);

  return open_editor (write_collection ("large.boxw", collection));
}

static void
edit (BwEditor *editor, guint index)
{
  bw_editor_go_to (editor, index);
  click_on (editor, (BwPoint){ -1, 0 });
}

/* The path of the one file in the recovery folder with that suffix, or NULL. */
static const char *
find_part (const char *suffix)
{
  g_autoptr (GDir) listing = g_dir_open (recovery_path (""), 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing));)
    if (g_strcmp0 (strchr (name, '.'), suffix) == 0)
      return recovery_path (name);
  return NULL;
}

/* Crashes with a draft of a whole file and changes. Returns what the whole file holds. */
static BwCollection *
crash_with_changes (void)
{
  BwEditor *editor = open_large ();

  edit (editor, 5);
  await_draft (bw_editor_collection (editor));

  BwCollection *whole = bw_collection_ref (bw_editor_collection (editor));

  edit (editor, 6);
  await_draft (bw_editor_collection (editor));
  crash (1);
  g_assert_nonnull (find_part (".changes.boxw"));
  return whole;
}

static BwEditor *
recover_into (BwEditor *editor)
{
  g_assert_true (bw_command_offer_recovery (editor));
  answer ("Recover Unsaved Work?", "recover");
  return editor;
}

static void
assert_recovered (BwEditor *editor, const BwCollection *collection)
{
  g_assert_true (bw_collection_equal (bw_editor_collection (editor), collection));
  g_assert_true (bw_document_is_modified (bw_editor_document (editor)));
}

static void
test_twenty_edits_write_little (void)
{
  for (int undoes = 0; undoes <= 1; undoes++)
    {
      BwEditor *editor = open_large ();
      g_autoptr (GBytes) whole = read_bytes (scratch_path ("large.boxw"));
      guint64 before = bytes_written ();

      for (guint i = 0; i < 20; i++)
        {
          if (undoes && i % 2)
            act (editor, "undo");
          else
            edit (editor, 100 * i);
          await_draft (undoes && i % 2 ? NULL : bw_editor_collection (editor));
        }
      g_assert_cmpuint (bytes_written () - before, >, g_bytes_get_size (whole));
      g_assert_cmpuint (bytes_written () - before, <, 2 * g_bytes_get_size (whole));
      end_editors ();
      g_assert_null (find_part (".spare"));
    }
}

static void
assert_changes_are_exact (BwEditor *editor)
{
  await_draft (bw_editor_collection (editor));
  g_assert_nonnull (find_part (".changes.boxw"));
}

static void
test_changes_of_every_kind (void)
{
  BwEditor *editor = open_large ();
  g_autoptr (GArray) some = bw_indices_new (0, 40);

  edit (editor, 5);
  await_draft (bw_editor_collection (editor));
  act (editor, "sort-by-size");
  assert_changes_are_exact (editor);
  bw_editor_pick_levels (editor, some, 0);
  bw_command_drop_levels (editor, 900);
  act (editor, "duplicate-level");
  act (editor, "add-merge-board");
  assert_changes_are_exact (editor);
  bw_editor_pick_levels (editor, some, 0);
  act (editor, "delete-level");
  assert_changes_are_exact (editor);
  for (BwOwner owner = BW_OF_LEVEL; owner <= BW_OF_COLLECTION; owner++)
    for (BwText which = 0; which < BW_N_TEXTS; which++)
      bw_command_set_text (editor, owner, which, "  * 0+1\n\n<two> lines");
  assert_changes_are_exact (editor);

  g_autoptr (BwCollection) work = bw_collection_ref (bw_editor_collection (editor));

  crash (1);
  editor = recover_into (new_editor ());
  assert_recovered (editor, work);
  bw_document_save (bw_editor_document (editor));
  settle ();
  assert_file_holds (scratch_path ("large.boxw"), work);
  await_draft (NULL);
}

static void
replace_in_changes (const char *old, const char *new)
{
  g_autoptr (GBytes) bytes = read_bytes (find_part (".changes.boxw"));
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (find_part (".changes.boxw"), text->str, -1, NULL));
}

/* As after a crash between writing the whole and removing the changes. */
static void
test_stale_changes (void)
{
  g_autoptr (BwCollection) whole = crash_with_changes ();
  g_autoptr (BwCollection) newer = bw_collection_with_text (whole, BW_TEXT_TITLE, "Newer");

  write_collection (find_part (".boxw"), newer);
  assert_recovered (recover_into (new_editor ()), newer);
}

static void
test_damaged_changes (void)
{
  static const char *const damage[][2] = { { "</boxwright>", "" }, { " 7+", " 700+" } };

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (BwCollection) whole = crash_with_changes ();

      replace_in_changes (damage[i][0], damage[i][1]);

      /* Also where the file has been opened again already. */
      BwEditor *editor =
          recover_into (i ? open_editor (scratch_path ("large.boxw")) : new_editor ());

      answer ("an earlier state", "close");
      assert_recovered (editor, whole);
      g_assert_no_errno (g_unlink (find_part (".changes.boxw.damaged")));
      end_editors ();
    }
}

static void
test_damaged_draft_is_kept (void)
{
  g_assert_no_errno (g_mkdir_with_parents (recovery_path (""), 0700));
  g_assert_true (g_file_set_contents (recovery_path ("a.boxw"), "<boxwr", -1, NULL));

  BwEditor *editor = recover_into (new_editor ());

  answer ("Could Not Recover", "close");
  g_assert_nonnull (find_part (".boxw.damaged"));
  g_assert_false (bw_command_offer_recovery (editor));
}

static void
test_two_files_of_one_name (void)
{
  const char *folders[] = { scratch_path ("home"), scratch_path ("work") };

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (BwCollection) collection = ordinary_levels (i + 1);
      g_autofree char *path = g_build_filename (folders[i], "a.boxw", NULL);

      g_assert_no_errno (g_mkdir (folders[i], 0700));

      BwEditor *editor = open_editor (write_collection (path, collection));

      edit (editor, 0);
      await_draft (bw_editor_collection (editor));
    }
  g_assert_false (bw_command_offer_recovery (new_editor ()));
  crash (2);

  BwEditor *editor = new_editor ();

  for (guint i = 0; i < 2; i++)
    {
      bw_command_offer_recovery (editor);
      answer (folders[i], i ? "discard" : "later");
    }
  g_assert_false (bw_command_offer_recovery (editor));
}

static void
test_released_drafts (void)
{
  const char *released = g_test_get_filename (G_TEST_DIST, "released", NULL);
  g_autoptr (GDir) releases = g_dir_open (released, 0, NULL);
  int count = 0;

  g_assert_no_errno (g_mkdir_with_parents (recovery_path (""), 0700));
  for (const char *release; (release = g_dir_read_name (releases));)
    {
      g_autofree char *folder = g_build_filename (released, release, "recovery", NULL);
      g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

      if (!listing)
        continue;
      for (const char *name; (name = g_dir_read_name (listing));)
        {
          g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

          g_assert_true (g_file_copy (file, file_at (recovery_path (name)),
                                      G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
        }

      g_autofree char *stem = g_strdup (find_part (".boxw.ini"));

      stem[strlen (stem) - strlen (".boxw.ini")] = '\0';

      g_autoptr (BwLoaded) loaded = bw_draft_load (&(BwDraft){ stem }, &(BwProgress){ 0 }, NULL);

      assert_recovered (recover_into (new_editor ()), loaded->collection);
      end_editors ();
      count++;
    }
  g_assert_cmpint (count, >, 0);
}

static void
test_released_draft_of_a_damaged_file (void)
{
  const char *path = scratch_file ("typo.xsb", "#####\n#@$.#\n#####\n\n######\n#@$o.#\n######\n");
  g_autoptr (BwCollection) work = collection_from ("######|#(x-+#|######");
  g_autoptr (GBytes) bytes = save_as (work, &bw_format_boxw);
  g_autofree char *keys =
      g_strdup_printf ("[Document]\nName=typo.xsb\nUri=file://%s\nFormat=xsb\n", path);

  g_assert_no_errno (g_mkdir_with_parents (recovery_path (""), 0700));
  g_file_set_contents (recovery_path ("0.boxw"), g_bytes_get_data (bytes, NULL),
                       (gssize) g_bytes_get_size (bytes), NULL);
  g_file_set_contents (recovery_path ("0.boxw.ini"), keys, -1, NULL);
  bw_document_save (bw_editor_document (recover_into (new_editor ())));
  answer ("line 6", "cancel");
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/document/recovery/twenty-edits-write-little", test_twenty_edits_write_little);
  add_test ("/document/recovery/changes-of-every-kind", test_changes_of_every_kind);
  add_test ("/document/recovery/stale-changes", test_stale_changes);
  add_test ("/document/recovery/damaged-changes", test_damaged_changes);
  add_test ("/document/recovery/damaged-draft-is-kept", test_damaged_draft_is_kept);
  add_test ("/document/recovery/two-files-of-one-name", test_two_files_of_one_name);
  add_test ("/document/recovery/released-drafts", test_released_drafts);
  add_test ("/document/recovery/released-draft-of-a-damaged-file",
            test_released_draft_of_a_damaged_file);
  return g_test_run ();
}
