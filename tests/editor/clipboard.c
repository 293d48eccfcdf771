#include "editor/commands/clipboard.h"
#include "support/editor.h"

static const char room[] = "######|#(x-+#|######";

static void
test_levels_come_back (void)
{
  for (int run_length = 0; run_length <= 1; run_length++)
    {
      g_autoptr (BwEditor) editor = editor_from (room);
      g_autofree char *text = bw_copy_levels_text (editor, run_length);

      assert_contains (text, run_length ? "6#|#@$" : "######\n#@$ .#\n");
      bw_command_paste (editor, text);
      g_assert_cmpuint (bw_editor_index (editor), ==, 1);
      assert_map (bw_editor_level (editor)->map, room);
    }
}

static void
test_merge_board_comes_back (void)
{
  g_autoptr (BwLevel) level = bw_merge_kind.new_level ();
  g_autoptr (BwEditor) editor = editor_on (level);
  g_autofree char *text = bw_copy_levels_text (editor, FALSE);

  bw_command_paste (editor, text);
  g_assert_true (bw_editor_index (editor) == 1 && bw_level_equal (bw_editor_level (editor), level));
}

static void
test_collection_is_one_step (void)
{
  g_autoptr (BwEditor) editor = editor_from (room);

  bw_command_paste (editor, "Author: Us\n\n#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n");
  g_assert_cmpuint (bw_editor_picked (editor)->len, ==, 2);
  g_assert_cmpstr (bw_texts_get (&bw_editor_level (editor)->texts, BW_TEXT_AUTHOR), ==, "Us");
  bw_command_paste (editor, "a shopping list");
  bw_command_paste (editor, "");
  g_assert_cmpuint (count_steps (editor), ==, 1);
}

static void
test_moves (void)
{
  g_autoptr (BwEditor) editor = editor_from (room);

  bw_command_paste (editor, "Solution\n2r\n");

  g_autofree char *moves = bw_copy_moves (editor);

  g_assert_cmpstr (moves, ==, "RR");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editor/clipboard/levels-come-back", test_levels_come_back);
  g_test_add_func ("/editor/clipboard/merge-board-comes-back", test_merge_board_comes_back);
  g_test_add_func ("/editor/clipboard/collection-is-one-step", test_collection_is_one_step);
  g_test_add_func ("/editor/clipboard/moves", test_moves);
  return g_test_run ();
}
