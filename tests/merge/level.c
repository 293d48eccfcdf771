#include "core/merge-level.h"
#include "support/editing.h"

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

  bw_editor_set_setting (editor, BW_MERGE_TOP, 1);
  bw_editor_set_setting (editor, BW_MERGE_TOP, 31);
  g_assert_cmpuint (count_steps (editor), ==, 0);
  bw_editor_set_pen (editor, 4);
  bw_editor_set_setting (editor, BW_MERGE_TOP, 2);
  g_assert_cmpint (editor->pen, <=, 2);
  g_assert_nonnull (bw_problems_find (editor->report->problems, "goal-unreachable"));
}

static void
test_play_and_undo (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();

  bw_editor_set_playing (editor, TRUE);
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 0, 1 });
  g_assert_true (editor->play->refused && bw_map_equal (editor->play->map, editor->level->map));
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 1, 1 });
  g_assert_cmpint (editor->play->score, ==, 0);
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  g_assert_cmpmem (editor->play->marks, 4, ((guint8[]){ 0, BW_MARK_TARGET, 0, BW_MARK_HELD }), 4);
  play_keys (editor, "u");
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  bw_editor_undo (editor);
  g_assert_cmpint (editor->play->score, ==, 0);
  bw_editor_redo (editor);
  gesture (editor, (BwPoint){ 1, 0 }, (BwPoint){ 0, 1 });
  g_assert_cmpstr (editor->level->solutions[0].line, ==, "0-3,3+1,1+2,");
  g_assert_true (bw_level_is_solved (editor->level));
}

static void
test_game_in_progress (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();

  bw_editor_set_playing (editor, TRUE);
  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 1, 0 });
  bw_editor_set_playing (editor, FALSE);
  bw_editor_keep_game (editor);

  g_autoptr (GBytes) bytes = save_as (bw_editor_collection (editor), &bw_format_boxw);
  g_autoptr (BwCollection) again = through (bw_editor_collection (editor), &bw_format_boxw);
  g_autoptr (BwEditor) later = editor_on (bw_collection_get (again, 0));

  assert_valid_project (bytes);
  g_assert_true (bw_collection_equal (again, bw_editor_collection (editor)));
  bw_editor_set_playing (later, TRUE);
  g_assert_cmpint (later->play->score, ==, 10);
  bw_editor_play_do (later, bw_play_restart);
  g_assert_true (later->play->score == 0 && bw_map_equal (later->play->map, later->level->map));
}

static void
test_bad_saves (void)
{
  static const char *const cases[][2] = {
    { PROJECT ("top='4'", "<game score='-10'><row>0 2</row><row>2 0</row></game>"),
      "-10 is negative" },
    { PROJECT ("top='4'", "<game score='15'><row>0 2</row><row>2 0</row></game>"),
      "15 is no multiple of 10" },
    { PROJECT ("top='4'", "<game score='10'><row>0 5</row><row>2 0</row></game>"),
      "has the level 5" },
    { PROJECT ("top='4'", "<game score='10'><row>0 -1</row><row>2 0</row></game>"), "“-1”" },
    { PROJECT ("top='4'", "<game score='10'><row>0 2</row></game>"), "does not fit" },
    { PROJECT ("top='1'", ""), "item of level 2" },
    { PROJECT ("top='31'", ""), "1 to 30" },
    { PROJECT ("top='4' goal-level='2' goal-score='10'", ""), "one goal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (bw_load_data (cases[i][0], strlen (cases[i][0]), "a.boxw", NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_other_formats_report_the_loss (void)
{
  g_autoptr (BwEditor) editor = merge_editor ();
  g_autoptr (BwCollection) boxes = collection_from ("(x+");
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (boxes);

  bw_editor_insert_levels (editor, levels, "");
  for (const BwFormat *const *format = bw_formats + 1; *format; format++)
    {
      g_autoptr (BwCollection) kept = through (bw_editor_collection (editor), *format);

      g_assert_true (bw_format_losses (*format, bw_editor_collection (editor))
                     & BW_LOSS_MERGE_BOARDS);
      g_assert_cmpuint (bw_collection_size (kept), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/merge/level/top-level-stays-above-the-items",
                   test_top_level_stays_above_the_items);
  g_test_add_func ("/merge/level/play-and-undo", test_play_and_undo);
  g_test_add_func ("/merge/level/game-in-progress", test_game_in_progress);
  g_test_add_func ("/merge/level/bad-saves", test_bad_saves);
  g_test_add_func ("/merge/level/other-formats-report-the-loss",
                   test_other_formats_report_the_loss);
  return g_test_run ();
}
