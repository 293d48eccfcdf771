#include "core/kinds/merge-level.h"
#include "support/editor.h"

#define PROJECT(attributes, content)                                                               \
  "<boxwright version='1'><level kind='merge' " attributes "><row>1 1</row><row>2 0</row>" content \
  "</level></boxwright>"

static BwEditor *
merge_editor (void)
{
  g_autoptr (BwLoaded) loaded = load_text (PROJECT ("top='4' goal-level='3'", ""), "a.boxw");

  return editor_on (bw_collection_get (loaded->collection, 0));
}

static void
test_top_level_stays_above_the_items (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();

  bw_command_set_setting (editor, BW_MERGE_TOP, 1);
  bw_command_set_setting (editor, BW_MERGE_TOP, 31);
  g_assert_cmpuint (count_steps (editor), ==, 0);
  bw_editor_set_pen (editor, 4);
  bw_command_set_setting (editor, BW_MERGE_TOP, 2);
  g_assert_cmpint (bw_editor_pen (editor), <=, 2);
  g_assert_nonnull (bw_problems_find (bw_editor_checks (editor)->problems, "goal-unreachable"));
}

static void
test_play_and_undo (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();

  bw_playtest_set_active (editor, TRUE);
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 0, 1 });
  g_assert_true (bw_editor_play (editor)->refused
                 && bw_map_equal (bw_editor_play (editor)->map, bw_editor_level (editor)->map));
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 1, 1 });
  g_assert_cmpint (bw_editor_play (editor)->score, ==, 0);
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  g_assert_cmpmem (bw_editor_play (editor)->marks, 4,
                   ((guint8[]){ 0, BW_MARK_TARGET, 0, BW_MARK_HELD }), 4);
  play_keys (editor, "u");
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  act (editor, "undo");
  g_assert_cmpint (bw_editor_play (editor)->score, ==, 0);
  act (editor, "redo");
  gesture (editor, (BwPoint){ 1, 0 }, (BwPoint){ 0, 1 });
  g_assert_cmpstr (bw_editor_level (editor)->solutions[0].lurd, ==, "0-3,3+1,1+2,");
  g_assert_true (bw_level_is_solved (bw_editor_level (editor)));
}

static void
test_game_in_progress (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();

  bw_playtest_set_active (editor, TRUE);
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 1, 0 });
  bw_playtest_set_active (editor, FALSE);
  g_assert_false (bw_document_is_modified (bw_editor_document (editor)));
  g_signal_emit_by_name (bw_editor_document (editor), "saving");

  g_autoptr (GBytes) bytes = save_as (bw_editor_collection (editor), &bw_format_boxw);
  g_autoptr (BwCollection) again = through (bw_editor_collection (editor), &bw_format_boxw);
  g_autoptr (BwEditor) later = editor_on (bw_collection_get (again, 0));

  assert_valid_project (bytes);
  g_assert_true (bw_collection_equal (again, bw_editor_collection (editor)));
  bw_playtest_set_active (later, TRUE);
  g_assert_cmpint (bw_editor_play (later)->score, ==, 10);
  bw_playtest_restart (bw_playtest_of (later));
  g_assert_true (bw_editor_play (later)->score == 0
                 && bw_map_equal (bw_editor_play (later)->map, bw_editor_level (later)->map));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editor/merge/top-level-stays-above-the-items",
                   test_top_level_stays_above_the_items);
  g_test_add_func ("/editor/merge/play-and-undo", test_play_and_undo);
  g_test_add_func ("/editor/merge/game-in-progress", test_game_in_progress);
  return g_test_run ();
}
