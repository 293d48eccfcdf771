/* What 0f01133 stored besides levels still reaches the editor. */
#include <glib/gstdio.h>

#include "core/tester.h"
#include "support/user.h"

static const char *
released_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "released", name, NULL);
}

static void
copy_file (const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = read_bytes (from);

  g_assert_true (g_file_set_contents (to, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* The tutorial, with the games that Ann played on four of its levels. */
static void
assert_has_games (const BwCollection *tutorial)
{
  static const char *const lines[12] = { "rRRR", "dddrrruuuLLulD", "rDldRRurDD", NULL,
                                         "urrdRRRlllulldRR" };

  g_assert_cmpuint (bw_collection_size (tutorial), ==, G_N_ELEMENTS (lines));
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      const BwLevel *level = bw_collection_get (tutorial, i);
      g_auto (BwTesterGame) game = { 0 };

      g_assert_cmpuint (level->n_solutions, ==, lines[i] ? 2 : 1);
      g_assert_true (bw_level_intended_solution (level) == &level->solutions[0]);
      if (!lines[i])
        continue;

      const BwSolution *played = &level->solutions[1];

      g_assert_true (bw_tester_game_read (played, &game));
      g_assert_true (game.has_solved && !game.is_older);
      g_assert_cmpstr (played->lurd, ==, lines[i]);
      g_assert_cmpstr (bw_texts_get (&played->texts, BW_TEXT_AUTHOR), ==, "Ann");
      g_assert_cmpstr (game.time, ==, "0:12");
      g_assert_cmpstr (game.restarts, ==, "0");
      g_assert_cmpstr (game.undos, ==, "1");
    }
}

static void
test_project (void)
{
  BwEditor *editor = open_editor (released_path ("0f01133/project.boxw"));
  const BwCollection *project = bw_editor_collection (editor);
  const BwLevel *first = bw_collection_get (project, 0);
  BwExportChoice choice = bw_export_choice_from_text (project->export_settings);

  assert_has_games (project);
  for (int i = 0; i < bw_map_area (first->map); i++)
    g_assert_cmpint (bw_level_is_locked (first, bw_map_point (first->map, i)), ==,
                     i == bw_map_index (first->map, (BwPoint){ 2, 1 }));
  g_assert_true (choice.format == &bw_format_bxa);
  g_assert_true (choice.is_layered);
  g_assert_false (choice.picked_only || choice.for_game || choice.per_level || choice.has_own_art);
  g_assert_false (choice.strip & (BW_STRIP_SOLUTIONS | BW_STRIP_NOTES));
  g_assert_cmpint (choice.tile_size, ==, 32);
}

static void
test_report_joins_its_levels (void)
{
  BwEditor *editor = open_editor (released_path ("08c05b0/tutorial.boxw"));
  g_autoptr (GFile) report = g_file_new_for_path (released_path ("0f01133/report.sok"));

  bw_command_open (editor, report, 0);
  settle ();
  g_assert_cmpuint (count_editors (), ==, 1);
  assert_has_games (bw_editor_collection (editor));
}

static void
test_draft_with_changes_is_recovered (void)
{
  static const BwPoint walls[] = { { 2, 3 }, { 3, 2 } };
  const char *folder = released_path ("0f01133/recovery");
  g_autoptr (GDir) parts = g_dir_open (folder, 0, NULL);

  g_assert_no_errno (g_mkdir_with_parents (recovery_path (""), 0700));
  for (const char *name; (name = g_dir_read_name (parts));)
    {
      g_autofree char *part = g_build_filename (folder, name, NULL);

      copy_file (part, recovery_path (name));
    }

  BwEditor *editor = new_editor ();

  g_assert_true (bw_command_offer_recovery (editor));
  answer ("Recover Unsaved Work?", "recover");

  const BwCollection *work = bw_editor_collection (editor);

  g_assert_true (bw_document_is_modified (bw_editor_document (editor)));
  g_assert_cmpuint (bw_collection_size (work), ==, 600);
  for (guint i = 0; i < bw_collection_size (work); i++)
    {
      const BwLevel *level = bw_collection_get (work, i);
      g_autoptr (BwMap) expected = bw_map_copy (bw_collection_get (work, 599)->map);

      if (i < G_N_ELEMENTS (walls))
        {
          g_assert_cmpint (bw_map_get (expected, walls[i]), ==, BW_LAND);
          bw_map_set (expected, walls[i], BW_WALL);
        }
      g_assert_true (bw_map_equal (level->map, expected));
      g_assert_cmpuint (g_ascii_strtoull (bw_level_title (level), NULL, 10), ==, i + 1);
    }
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/released/0f01133/project", test_project);
  add_test ("/released/0f01133/report-joins-its-levels", test_report_joins_its_levels);
  add_test ("/released/0f01133/draft-with-changes-is-recovered",
            test_draft_with_changes_is_recovered);
  return g_test_run ();
}
