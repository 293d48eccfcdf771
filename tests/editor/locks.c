
#include "editor/commands/collection-edits.h"
#include "editor/commands/level-edits.h"
#include "editor/interactions/floating.h"
#include "support/user.h"

/* A lock is 1, which prints as a slot. */
#define assert_locks(editor, rows) assert_map (bw_editor_level (editor)->locks, rows)

static BwEditor *
open_rows (const char *name, const char *rows)
{
  g_autoptr (BwCollection) collection = collection_from (rows);

  return open_editor (write_collection (name, collection));
}

static void
lock (BwEditor *editor, BwRect cells)
{
  bw_editor_set_selection (editor, cells);
  act (editor, "lock");
  bw_editor_set_selection (editor, (BwRect){ 0 });
}

static void
test_follow_their_cells (void)
{
  BwEditor *editor = open_rows ("a.boxw", "(x+|-#-");

  lock (editor, (BwRect){ 0, 0, 2, 1 });
  act (editor, "rotate-clockwise");
  assert_locks (editor, "-+|-+|--");
  act (editor, "flip-horizontal");
  assert_locks (editor, "+-|+-|--");
  bw_editor_set_cursor (editor, (BwPoint){ 0, 1 });
  act (editor, "insert-row");
  assert_locks (editor, "+-|+-|+-|--");
  act (editor, "insert-column");
  assert_locks (editor, "-+-|-+-|-+-|---");
  act (editor, "delete-row");
  assert_locks (editor, "-+-|-+-|---");
  act (editor, "trim");
  assert_locks (editor, "+-|+-|--");
  bw_command_resize (editor, (BwRect){ 0, -1, 3, 4 });
  assert_locks (editor, "---|+--|+--|---");
  act (editor, "enclose");
  assert_locks (editor, "-----|-----|-+---|-+---|-----|-----");
  act (editor, "duplicate-level");
  g_assert_cmpuint (bw_editor_index (editor), ==, 1);
  assert_locks (editor, "-----|-----|-+---|-+---|-----|-----");
  bw_editor_set_cursor (editor, (BwPoint){ 1, 0 });
  act (editor, "delete-column");
  g_assert_null (bw_editor_level (editor)->locks);
}

static void
test_turn_on_a_symmetric_map (void)
{
  BwEditor *editor = open_rows ("a.boxw", "+x(x+");

  lock (editor, (BwRect){ 0, 0, 1, 1 });
  act (editor, "flip-horizontal");
  assert_locks (editor, "----+");
}

static void
test_are_an_edit_but_no_design (void)
{
  g_autoptr (BwCollection) solved = NULL;
  g_autoptr (BwLevel) level = level_from ("(x+");
  BwRect cells = { 1, 0, 2, 1 };

  level->record = (BwRecord){ 1, 1, BW_RECORD_SOLVED };
  solved = bw_collection_new_single (level);

  BwEditor *editor = open_editor (write_collection ("a.boxw", solved));
  BwDocument *document = bw_editor_document (editor);

  bw_editor_set_selection (editor, cells);
  act (editor, "lock");
  g_assert_cmpint (bw_editor_selection (editor).width, ==, cells.width);
  g_assert_true (bw_document_is_modified (document));
  g_assert_true (bw_level_is_solved (bw_editor_level (editor)));
  await_draft (bw_editor_collection (editor));
  act (editor, "undo");
  g_assert_null (bw_editor_level (editor)->locks);
  g_assert_false (bw_document_is_modified (document));
  act (editor, "redo");
  act (editor, "unlock-all");
  g_assert_null (bw_editor_level (editor)->locks);
  act (editor, "undo");
  assert_locks (editor, "-++");
}

static void
test_loss_is_told_but_not_asked (void)
{
  BwEditor *editor = open_rows ("a.xsb", "#####|#(x+#|#####");

  lock (editor, (BwRect){ 1, 1, 1, 1 });
  bw_document_save (bw_editor_document (editor));
  settle ();
  g_assert_false (bw_document_is_modified (bw_editor_document (editor)));
  g_assert_cmpstr (last_notice, ==, "Locks are left out.");
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/editor/locks/follow-their-cells", test_follow_their_cells);
  add_test ("/editor/locks/turn-on-a-symmetric-map", test_turn_on_a_symmetric_map);
  add_test ("/editor/locks/are-an-edit-but-no-design", test_are_an_edit_but_no_design);
  add_test ("/editor/locks/loss-is-told-but-not-asked", test_loss_is_told_but_not_asked);
  return g_test_run ();
}
