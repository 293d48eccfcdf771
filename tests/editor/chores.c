#include "editor/commands/clipboard.h"
#include "editor/commands/collection-edits.h"
#include "editor/commands/keep-all.h"
#include "editor/commands/solving.h"
#include "editor/interactions/playtest.h"
#include "support/user.h"

static const char levels[] =
    "Title: Old Times\nAuthor: Us\n\n######\n#@$ .#\n######\n\n"
    "#####\n#@$.#\n#####\nAuthor: Them\nSource: Elsewhere\n\n#####\n#@.$#\n#####\n";

static const char *
text_at (BwEditor *editor, guint index, BwText which)
{
  return bw_texts_get (&bw_collection_get (bw_editor_collection (editor), index)->texts, which);
}

static void
test_credit_travels (void)
{
  BwEditor *from = open_editor (scratch_file ("old.sok", levels));
  BwEditor *to = new_editor ();
  g_autoptr (GArray) both = bw_indices_new (0, 2);

  bw_editor_pick_levels (from, both, 0);

  g_autofree char *text = bw_copy_levels_text (from, FALSE);

  bw_command_paste (to, text);
  g_assert_cmpstr (text_at (to, 1, BW_TEXT_AUTHOR), ==, "Us");
  g_assert_cmpstr (text_at (to, 1, BW_TEXT_NOTES), ==, "Source: Old Times #1");
  g_assert_cmpstr (text_at (to, 2, BW_TEXT_AUTHOR), ==, "Them");
  g_assert_cmpstr (text_at (to, 2, BW_TEXT_NOTES), ==, "Source: Elsewhere");

  bw_command_paste (from, text);
  g_assert_true (bw_level_equal (bw_collection_get (bw_editor_collection (from), 2),
                                 bw_collection_get (bw_editor_collection (from), 0)));

  act (to, "import");
  choose ("Import", scratch_file ("bare.xsb", "#####\n#@$.#\n#####\n"));
  g_assert_cmpstr (text_at (to, bw_editor_index (to), BW_TEXT_NOTES), ==, "");
  g_assert_cmpstr (text_at (to, bw_editor_index (to), BW_TEXT_AUTHOR), ==, "Unknown");
}

static void
test_unknown_author (void)
{
  BwEditor *from = open_editor (scratch_file ("secret plans.xsb", "#####\n#@$.#\n#####\n"));
  BwEditor *collector = open_editor (scratch_file ("old.sok", levels));
  g_autofree char *text = bw_copy_levels_text (from, FALSE);

  g_assert_null (strstr (text, "secret"));
  bw_command_paste (collector, text);
  g_assert_cmpstr (text_at (collector, 1, BW_TEXT_AUTHOR), ==, "Unknown");
  g_assert_cmpstr (text_at (collector, 1, BW_TEXT_NOTES), ==, "");

  /* A designer's own level is not a stranger's for having been on the clipboard. */
  bw_command_paste (from, text);
  g_assert_cmpstr (text_at (from, 1, BW_TEXT_AUTHOR), ==, "");

  bw_editor_go_to (collector, 3);

  g_autofree char *fourth = bw_copy_levels_text (collector, FALSE);

  assert_contains (fourth, "Source: Old Times #4");
}

static void
test_moves_that_stop_short (void)
{
  BwEditor *editor = open_editor (scratch_file ("old.sok", levels));

  bw_command_paste (editor, "R");
  answer ("stop short", "cancel");
  g_assert_cmpuint (count_steps (editor), ==, 0);
  bw_command_paste (editor, "R");
  answer ("stop short", "position");
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 3);
  g_assert_cmpint (bw_editor_level (editor)->solutions[0].role, ==, BW_ROLE_POSITION);
  g_assert_false (bw_level_is_solved (bw_editor_level (editor)));

  bw_playtest_set_active (editor, TRUE);
  bw_command_paste (editor, "rl");
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 2);
}

static void
test_rebuilding_is_asked (void)
{
  BwEditor *editor = open_editor (scratch_file ("old.sok", levels));

  bw_command_paste (editor, "UlL");
  g_assert_cmpuint (count_steps (editor), ==, 0);
  answer ("do not fit", "rebuild");
  assert_map (bw_editor_level (editor)->map, "---###|####+#|#+x-x#|####(#|---###");
  g_assert_true (bw_level_is_solved (bw_editor_level (editor)));
  bw_command_paste (editor, "dU");
  assert_contains (last_notice, "no level can be rebuilt");
}

static void
test_keep_all (void)
{
  BwEditor *editor = open_editor (scratch_file ("old.sok", levels));

  act (editor, "solve-all");
  settle ();
  for (int round = 0; round < 2; round++)
    {
      bw_command_keep_all_solutions (editor);
      settle ();
      assert_contains (last_notice, round ? "No new solution" : "Recorded 2 solutions");
      g_assert_cmpuint (count_steps (editor), ==, 1);
    }
  for (guint i = 0; i < 3; i++)
    g_assert_cmpint (bw_level_is_solved (bw_collection_get (bw_editor_collection (editor), i)), ==,
                     i < 2);
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/editor/chores/credit-travels", test_credit_travels);
  add_test ("/editor/chores/unknown-author", test_unknown_author);
  add_test ("/editor/chores/moves-that-stop-short", test_moves_that_stop_short);
  add_test ("/editor/chores/rebuilding-is-asked", test_rebuilding_is_asked);
  add_test ("/editor/chores/keep-all", test_keep_all);
  return run_tests_and_join_searches ();
}
