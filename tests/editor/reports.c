#include "core/tester.h"
#include "editor/clipboard.h"
#include "user.h"

static const char levels[] = "Hall\n\n########\n#      #\n#@$  . #\n#      #\n#      "
                             "#\n########\n\nSolution\nurDldRRRdrU\n\n"
                             "Lane\n\n#######\n#@$  .#\n#######\n";
static const char report[] =
    "Collection: Set\nReport: Boxwright playtest\nTester: <Ann>\n\n"
    "########\n#      #\n#@$  . #\n#      #\n#      #\n########\nTitle: Renamed\nLevel: 7\nTime: "
    "0:01:20\nRestarts: 2\nUndos: 5\n\nSolution\nRRR\n\n"
    "#######\n#@$ . #\n#######\nTitle: Lane\nLevel: 2\nTime: 0:00:09\nRestarts: 0\nUndos: "
    "0\n\nSnapshot\nR\n\n"
    "###\n#@#\n#$#\n#.#\n###\nTitle: Gone\nLevel: 3\nTime: 0:00:02\nRestarts: 0\nUndos: 0\n";

static void
assert_taken (BwEditor *editor)
{
  const BwLevel *hall = bw_collection_get (bw_editor_collection (editor), 0);
  const BwLevel *lane = bw_collection_get (bw_editor_collection (editor), 1);
  g_auto (BwTesterGame) won = { 0 };
  g_auto (BwTesterGame) left = { 0 };

  g_assert_cmpuint (count_steps (editor), ==, 1);
  g_assert_true (bw_tester_game_read (&hall->solutions[1], &won) && won.has_solved
                 && !won.is_older);
  g_assert_cmpstr (bw_texts_get (&hall->solutions[1].texts, BW_TEXT_AUTHOR), ==, "<Ann>");
  g_assert_cmpstr (won.time, ==, "0:01:20");
  g_assert_cmpstr (won.undos, ==, "5");
  g_assert_true (bw_level_intended_solution (hall) == &hall->solutions[0]);
  g_assert_true (bw_tester_game_read (&lane->solutions[0], &left) && !left.has_solved
                 && left.is_older);
  assert_contains (bw_texts_get (&lane->solutions[0].texts, BW_TEXT_NOTES), "#@$ . #");
  g_assert_cmpstr (bw_level_title (bw_collection_get (bw_editor_collection (editor), 2)), ==,
                   "Gone");

  g_autoptr (BwCollection) again = through (bw_editor_collection (editor), &bw_format_sok);

  g_assert_true (bw_collection_equal (again, bw_editor_collection (editor)));
}

static void
test_pasted (void)
{
  BwEditor *editor = open_editor (scratch_file ("set.sok", levels));

  bw_editor_paste (editor, report);
  assert_contains (last_notice, "Added 3 games from the report. 1 is of an older version");
  bw_editor_paste (editor, report);
  assert_contains (last_notice, "already");
  assert_taken (editor);
}

static void
test_opened (void)
{
  GFile *file = file_at (scratch_file ("report.sok", report));
  BwEditor *editor = open_editor (scratch_file ("set.sok", levels));
  BwEditor *other = new_editor ();

  /* The window that has its levels takes it. */
  bw_editor_open (other, file, 0);
  settle ();
  g_assert_cmpuint (count_editors (), ==, 2);
  assert_taken (editor);
}

static void
test_opened_alone (void)
{
  BwEditor *editor = open_editor (scratch_file ("report.sok", report));

  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 3);
  g_assert_cmpuint (count_steps (editor), ==, 0);
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/editor/reports/pasted", test_pasted);
  add_test ("/editor/reports/opened", test_opened);
  add_test ("/editor/reports/opened-alone", test_opened_alone);
  return run_tests_and_join_searches ();
}
