/* An edit that is on the board but not committed survives whatever comes next. */
#include "editor/actions.h"
#include "editor/commands/clipboard.h"
#include "editor/interactions/floating.h"
#include "editor/interactions/preview.h"
#include "support/user.h"

static const char two_levels[] = "First\n\n#######\n#     #\n#@$ . #\n#######\n\nSolution\nRR\n\n"
                                 "Second\n\n#####\n#@$.#\n#####\n";
static const char edited[] = "#######|#---###|#(x-+-#|#######";

typedef enum
{
  FLOATING_PIECE,
  KEYBOARD_SHAPE,
  HELD_STROKE,
  N_WAYS
} Way;

static BwEditor *editor;
static BwDocument *document;
static const char *path;

static void
begin (Way way)
{
  g_autoptr (BwLoaded) loaded = load_text (two_levels, "a.sok");
  g_autoptr (BwMap) piece = map_from ("##");

  end_editors ();
  path = write_collection ("a.boxw", loaded->collection);
  editor = open_editor (path);
  document = bw_editor_document (editor);
  bw_editor_set_cursor (editor, (BwPoint){ 4, 1 });
  bw_editor_set_tool (editor, &bw_tool_line);
  if (way == FLOATING_PIECE)
    bw_floating_begin (editor, &bw_box_kind, piece);
  else if (way == KEYBOARD_SHAPE)
    {
      bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
      play_keys (editor, "r");
    }
  else
    {
      bw_editor_press (editor, (BwPoint){ 4, 1 }, BW_BRUSH_PAINT);
      bw_editor_drag (editor, (BwPoint){ 5, 1 }, FALSE);
    }
  assert_map (bw_editor_map (editor), edited);
  g_assert_cmpuint (count_steps (editor), ==, 0);
  g_assert_true (bw_document_is_modified (document));
}

#define for_each_way() for (Way way = 0; way < N_WAYS && (begin (way), TRUE); way++)

static void
assert_edited (const BwCollection *collection)
{
  assert_map (bw_collection_get (collection, 0)->map, edited);
}

static void
assert_file_edited (const char *file)
{
  g_autoptr (BwLoaded) loaded = load_path (file);

  assert_edited (loaded->collection);
}

static void
assert_is_first_step (void)
{
  g_assert_cmpuint (bw_history_length (bw_document_history (document)), >, 1);
  assert_edited (bw_history_step (bw_document_history (document), 1)->snapshot);
}

static void
test_actions (void)
{
  static const char *const actions[] = {
    "add-level",
    "keep-variant",
    "duplicate-level",
    "delete-level",
    "move-level-down",
    "sort-by-size",
    "next-level",
    "select-all-levels",
    "tool::fill",
    "select-all",
    "insert-row",
    "delete-column",
    "enclose",
    "trim",
    "swap-boxes-and-slots",
    "mode::playtest",
    "reverse",
    "play-solution(0)",
    "delete-solution(0)",
    "keep-verdict",
    "watch-verdict",
    "solve-all",
    "tighten",
    "lock",
    "sort-by-difficulty",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    for_each_way ()
    {
      act (editor, actions[i]);
      assert_is_first_step ();
    }
}

static void
test_texts (void)
{
  for (BwOwner owner = BW_OF_LEVEL; owner <= BW_OF_COLLECTION; owner++)
    for_each_way ()
    {
      bw_command_set_text (editor, owner, BW_TEXT_TITLE, "Typed");
      assert_edited (bw_editor_collection (editor));
      g_assert_cmpstr (bw_texts_get (texts_of (editor, owner), BW_TEXT_TITLE), ==, "Typed");
    }
  for_each_way ()
  {
    bw_command_rename_solution (editor, 0, "Typed");
    assert_edited (bw_editor_collection (editor));
  }
}

static void
test_going_elsewhere (void)
{
  for_each_way ()
  {
    bw_level_selection_filter (bw_editor_levels (editor), "second", BW_SHOW_ALL);
    g_assert_cmpuint (bw_editor_index (editor), ==, 1);
    assert_edited (bw_editor_collection (editor));
  }
  for_each_way ()
  {
    bw_document_jump (document, 0);
    act (editor, "redo");
    assert_edited (bw_editor_collection (editor));
  }
  for_each_way ()
  {
    bw_command_reload (editor, NULL);
    settle ();
    g_assert_false (bw_document_is_modified (document));
    act (editor, "undo");
    assert_edited (bw_editor_collection (editor));
  }
}

static void
test_writing (void)
{
  for_each_way ()
  {
    bw_document_save (document);
    settle ();
    assert_file_edited (path);
    g_assert_false (bw_document_is_modified (document));
  }
  for_each_way ()
  {
    bw_command_export (editor, &(BwExportChoice){ &bw_format_bxb });
    choose ("a.bxb", scratch_path ("a.bxb"));
    assert_file_edited (scratch_path ("a.bxb"));
  }
  for_each_way ()
  {
    bw_document_close (document);
    answer ("Save Changes?", "save");
    g_assert_cmpuint (count_editors (), ==, 0);
    assert_file_edited (path);
  }
}

static void
test_copy_and_paste (void)
{
  for_each_way ()
  {
    g_autofree char *text = bw_copy_levels_text (editor, FALSE);

    assert_contains (text, "#   ###");
  }
  for_each_way ()
  {
    bw_command_paste (editor, "#####\n#@$.#\n#####\n");
    assert_is_first_step ();
  }
}

static void
test_draft (void)
{
  for_each_way ()
  {
    g_autoptr (BwCollection) latest = dup_latest (editor);

    assert_edited (latest);
    await_draft (latest);
    g_assert_true (bw_editor_cancel (editor));
    g_assert_false (bw_document_is_modified (document));
    await_draft (NULL);
  }
}

static void
test_redo_is_off (void)
{
  g_autoptr (BwMap) piece = map_from ("x");

  begin (FLOATING_PIECE);
  bw_document_jump (document, 0);
  g_assert_true (is_enabled (editor, "redo"));
  bw_floating_begin (editor, &bw_box_kind, piece);
  g_assert_false (is_enabled (editor, "redo"));
}

static void
test_landing_keeps_the_picked_levels (void)
{
  g_autoptr (GArray) both = bw_indices_new (0, 2);
  g_autoptr (BwMap) piece = map_from ("x");

  begin (FLOATING_PIECE);
  bw_editor_pick_levels (editor, both, 0);
  bw_floating_begin (editor, &bw_box_kind, piece);
  act (editor, "duplicate-level");
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 4);
}

static void
test_save_ends_a_preview (void)
{
  begin (FLOATING_PIECE);
  act (editor, "tighten");
  await_searches (editor);
  bw_preview_begin (editor, 0);
  g_assert_true (bw_preview_is_active (editor));
  bw_document_save (document);
  settle ();
  assert_map (bw_editor_map (editor), edited);
  assert_file_edited (path);
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/editor/pending/actions", test_actions);
  add_test ("/editor/pending/texts", test_texts);
  add_test ("/editor/pending/going-elsewhere", test_going_elsewhere);
  add_test ("/editor/pending/writing", test_writing);
  add_test ("/editor/pending/copy-and-paste", test_copy_and_paste);
  add_test ("/editor/pending/draft", test_draft);
  add_test ("/editor/pending/redo-is-off", test_redo_is_off);
  add_test ("/editor/pending/landing-keeps-the-picked-levels",
            test_landing_keeps_the_picked_levels);
  add_test ("/editor/pending/save-ends-a-preview", test_save_ends_a_preview);
  return g_test_run ();
}
