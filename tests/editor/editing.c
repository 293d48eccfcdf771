#include "support/editor.h"

static void
test_fast_drag_has_no_gaps (void)
{
  g_autoptr (BwEditor) editor = editor_from ("-----|-----|-----");

  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 4, 2 });
  assert_map (bw_editor_level (editor)->map, "##---|-###-|---##");
  g_assert_cmpuint (count_steps (editor), ==, 1);
}

static void
test_cancel_and_no_change_make_no_step (void)
{
  g_autoptr (BwEditor) editor = editor_from ("#-");

  gesture (editor, (BwPoint){ 0, 0 }, (BwPoint){ 0, 0 });
  bw_editor_press (editor, (BwPoint){ 1, 0 }, BW_BRUSH_PAINT);
  assert_map (bw_editor_map (editor), "##");
  g_assert_true (bw_editor_cancel (editor));
  bw_editor_release (editor);
  assert_map (bw_editor_map (editor), "#-");
  g_assert_false (bw_document_is_modified (bw_editor_document (editor)));
}

static void
test_cursor_follows_growth (void)
{
  g_autoptr (BwEditor) editor = editor_from ("(");

  play_keys (editor, "lll");
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  assert_map (bw_editor_level (editor)->map, "#(");
  g_assert_cmpint (bw_editor_cursor (editor).x, ==, 0);
}

static void
test_keys_take_over_from_the_pointer (void)
{
  g_autoptr (BwEditor) editor = editor_from ("#(x");

  bw_editor_set_pointer (editor, &(BwPoint){ 2, 0 });
  play_keys (editor, "r");
  act (editor, "delete-column");
  assert_map (bw_editor_map (editor), "#x");
}

static void
random_edit (GRand *rand, BwEditor *editor)
{
  BwPoint at = { g_rand_int_range (rand, -1, 8), g_rand_int_range (rand, -1, 8) };
  g_autofree char *text = g_strdup_printf ("%u", g_rand_int (rand));
  guint any_level =
      g_rand_int_range (rand, 0, (int) bw_collection_size (bw_editor_collection (editor)));

  switch (g_rand_int_range (rand, 0, 14))
    {
    case 0:
      act (editor, "add-level");
      break;
    case 1:
      act (editor, "duplicate-level");
      break;
    case 2:
      act (editor, "delete-level");
      break;
    case 3:
      bw_command_drop_levels (editor, any_level);
      break;
    case 4:
      bw_editor_go_to (editor, any_level);
      break;
    case 5:
      bw_command_set_text (editor, g_rand_boolean (rand), g_rand_int_range (rand, 0, 3), text);
      break;
    case 6:
      bw_command_resize (editor, (BwRect){ at.x - 3, at.y - 3, 7, 6 });
      break;
    case 7:
      act (editor, "trim");
      break;
    default:
      bw_editor_set_pen (editor, g_rand_int_range (rand, 0, BW_N_STATES));
      gesture (editor, at, (BwPoint){ at.y, at.x });
    }
}

/* Each snapshot is kept as a file's bytes, so that a later change to a shared part would show. */
static void
assert_snapshot (BwEditor *editor, GBytes *expected)
{
  g_autoptr (GBytes) bytes = save_as (bw_editor_collection (editor), &bw_format_boxw);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_random_edits_undo_and_redo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (BwEditor) editor = editor_from ("#####|#(x+#|#####");
  g_autoptr (GPtrArray) snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  while (snapshots->len < 600)
    {
      g_ptr_array_set_size (snapshots, (int) count_steps (editor));
      g_ptr_array_add (snapshots, save_as (bw_editor_collection (editor), &bw_format_boxw));
      if (snapshots->len < 600)
        random_edit (rand, editor);
    }
  for (guint i = snapshots->len - 1; i > 0; i--)
    {
      act (editor, "undo");
      assert_snapshot (editor, snapshots->pdata[i - 1]);
    }
  g_assert_false (is_enabled (editor, "undo")
                  || bw_document_is_modified (bw_editor_document (editor)));
  for (guint i = 1; i < snapshots->len; i++)
    {
      act (editor, "redo");
      assert_snapshot (editor, snapshots->pdata[i]);
    }
  g_assert_false (is_enabled (editor, "redo"));
}

static void
test_undo_shows_the_changed_level (void)
{
  g_autoptr (BwEditor) editor = editor_from ("(");

  act (editor, "add-level");
  gesture (editor, (BwPoint){ 1, 1 }, (BwPoint){ 1, 1 });
  bw_editor_go_to (editor, 0);
  act (editor, "undo");
  g_assert_cmpuint (bw_editor_index (editor), ==, 1);
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (BwEditor) editor = editor_from ("(");

  bw_command_set_text (editor, BW_OF_LEVEL, BW_TEXT_TITLE, "A");
  bw_command_set_text (editor, BW_OF_LEVEL, BW_TEXT_TITLE, "Ab");
  g_assert_cmpuint (count_steps (editor), ==, 1);
  bw_command_set_text (editor, BW_OF_COLLECTION, BW_TEXT_TITLE, "Set");
  g_assert_cmpuint (count_steps (editor), ==, 2);
}

static void
test_playtest_records_a_solution (void)
{
  g_autoptr (BwEditor) editor = editor_from ("#######|#(--x+#|#######");

  bw_playtest_set_active (editor, TRUE);
  gesture (editor, (BwPoint){ 3, 1 }, (BwPoint){ 3, 1 });
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 2);
  act (editor, "undo");
  g_assert_cmpuint (bw_editor_play (editor)->position, ==, 0);
  act (editor, "redo");
  play_keys (editor, "ur");
  g_assert_true (bw_editor_play (editor)->won);
  act (editor, "undo");
  play_keys (editor, "r");
  bw_playtest_set_active (editor, FALSE);
  assert_map (bw_editor_map (editor), "#######|#(--x+#|#######");
  g_assert_cmpuint (bw_editor_level (editor)->n_solutions, ==, 1);
  g_assert_cmpstr (bw_editor_level (editor)->solutions[0].lurd, ==, "rrR");
  act (editor, "undo");
  g_assert_cmpuint (bw_editor_level (editor)->n_solutions, ==, 0);
}

static void
test_draft_plays_but_records_nothing (void)
{
  g_autoptr (BwEditor) draft = editor_from ("(x++");
  g_autoptr (BwEditor) manless = editor_from ("x+");

  bw_playtest_set_active (draft, TRUE);
  play_keys (draft, "r");
  g_assert_true (bw_editor_play (draft)->won);
  g_assert_cmpuint (bw_editor_level (draft)->n_solutions, ==, 0);
  bw_playtest_set_active (manless, TRUE);
  g_assert_null (bw_editor_play (manless));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editor/editing/fast-drag-has-no-gaps", test_fast_drag_has_no_gaps);
  g_test_add_func ("/editor/editing/cancel-and-no-change-make-no-step",
                   test_cancel_and_no_change_make_no_step);
  g_test_add_func ("/editor/editing/cursor-follows-growth", test_cursor_follows_growth);
  g_test_add_func ("/editor/editing/random-edits-undo-and-redo", test_random_edits_undo_and_redo);
  g_test_add_func ("/editor/editing/undo-shows-the-changed-level",
                   test_undo_shows_the_changed_level);
  g_test_add_func ("/editor/editing/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/editor/editing/playtest-records-a-solution", test_playtest_records_a_solution);
  g_test_add_func ("/editor/editing/draft-plays-but-records-nothing",
                   test_draft_plays_but_records_nothing);
  g_test_add_func ("/editor/editing/keys-take-over-from-the-pointer",
                   test_keys_take_over_from_the_pointer);
  return g_test_run ();
}
