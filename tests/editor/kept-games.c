/* No game is lost by leaving the playtest, by an edit, by a restart or by watching a solution. */
#include "core/kind.h"
#include "editor/commands/opening.h"
#include "editor/interactions/floating.h"
#include "support/editor.h"

static const char room[] = "########|#------#|#-(x---#|#----+-#|#------#|########";

static BwEditor *
playing (const char *moves)
{
  BwEditor *editor = editor_from (room);

  bw_playtest_set_active (editor, TRUE);
  play_keys (editor, moves);
  return editor;
}

static void
assert_game (BwEditor *editor, const char *moves)
{
  g_auto (BwSolution) played = bw_play_to_solution (bw_editor_play (editor), BW_ROLE_POSITION);

  g_assert_cmpstr (played.lurd, ==, moves);
}

static void
paint (BwEditor *editor, BwBlock pen, int x, int y)
{
  bw_playtest_set_active (editor, FALSE);
  take_pen (editor, pen);
  click_on (editor, (BwPoint){ x, y });
}

static void
assert_resumes (BwEditor *editor, gboolean reverse, const char *moves)
{
  bw_playtest_set_active (editor, FALSE);
  bw_playtest_set_active (editor, TRUE);
  bw_playtest_set_reverse (editor, reverse);
  assert_game (editor, moves);
}

static void
test_leaving (void)
{
  g_autoptr (BwEditor) editor = playing ("rrudl");

  act (editor, "undo");
  bw_playtest_set_reverse (editor, TRUE);
  click_on (editor, (BwPoint){ 4, 3 });
  play_keys (editor, "ll");
  assert_resumes (editor, FALSE, "RRud");
  act (editor, "redo");
  assert_game (editor, "RRudl");
  assert_resumes (editor, TRUE, "[]rrdLL");

  /* Each level has its own. */
  bw_playtest_set_active (editor, FALSE);
  act (editor, "duplicate-level");
  assert_resumes (editor, FALSE, "");
  play_keys (editor, "d");
  bw_editor_go_to (editor, 0);
  assert_game (editor, "RRudl");
  bw_editor_go_to (editor, 1);
  assert_game (editor, "d");
}

static void
test_won_game_starts_afresh (void)
{
  g_autoptr (BwEditor) editor = playing ("rrurd");

  g_assert_true (bw_editor_play (editor)->won);
  assert_resumes (editor, FALSE, "");
}

static void
test_edits (void)
{
  g_autoptr (BwEditor) editor = playing ("rurrdd");

  paint (editor, BW_WALL, 1, 4);
  assert_resumes (editor, FALSE, "Rurrdd");
  paint (editor, BW_WALL, 5, 1);
  assert_resumes (editor, FALSE, "Rur");

  /* Undoing the edit brings back what it cut off. */
  bw_playtest_set_active (editor, FALSE);
  act (editor, "undo");
  assert_resumes (editor, FALSE, "Rurrdd");

  /* A step that would now push a box is not the same move. */
  paint (editor, BW_BOX0, 4, 1);
  assert_resumes (editor, FALSE, "Ru");
  bw_playtest_set_active (editor, FALSE);
  act (editor, "undo");
  act (editor, "rotate-clockwise");
  act (editor, "flip-vertical");
  assert_resumes (editor, FALSE, "Uruull");
}

static void
test_man_starts_elsewhere (void)
{
  g_autoptr (BwEditor) editor = playing ("udrr");

  bw_playtest_set_reverse (editor, TRUE);
  play_keys (editor, "rdrl");
  paint (editor, BW_MAN0, 1, 2);
  assert_resumes (editor, FALSE, "rRR");
  assert_resumes (editor, TRUE, "[r]rdrL");

  /* A map that grows to the left moves every cell. */
  paint (editor, BW_WALL, -1, 0);
  assert_resumes (editor, TRUE, "[r]rdrL");
  assert_resumes (editor, FALSE, "rRR");
}

static void
test_edit_from_here (void)
{
  g_autoptr (BwEditor) editor = playing ("rud");

  act (editor, "edit-from-here");
  assert_resumes (editor, FALSE, "");
  bw_playtest_set_active (editor, FALSE);
  act (editor, "undo");
  assert_resumes (editor, FALSE, "Rud");
}

static void
test_restart_is_undone (void)
{
  g_autoptr (BwEditor) editor = playing ("rru");

  bw_playtest_restart (bw_playtest_of (editor));
  assert_game (editor, "");
  g_assert_true (is_enabled (editor, "undo"));
  act (editor, "undo");
  assert_game (editor, "RRu");
  act (editor, "redo");
  assert_game (editor, "");

  /* Also after other moves, and after leaving. */
  play_keys (editor, "dd");
  assert_resumes (editor, FALSE, "dd");
  for (int i = 0; i < 3; i++)
    act (editor, "undo");
  assert_game (editor, "RRu");

  /* Playing on from there keeps the other attempt too. */
  play_keys (editor, "r");
  bw_playtest_seek (bw_playtest_of (editor), 0);
  act (editor, "undo");
  bw_playtest_seek (bw_playtest_of (editor), G_MAXUINT);
  assert_game (editor, "dd");
}

static void
test_watching_keeps_the_game (void)
{
  g_autoptr (BwEditor) editor = playing ("ddr");

  bw_playtest_open (editor, "RRurD", 0);
  bw_playtest_seek (bw_playtest_of (editor), 3);
  assert_resumes (editor, FALSE, "ddr");
  bw_playtest_open (editor, "RRurD", 0);
  act (editor, "undo");
  assert_game (editor, "ddr");
}

static void
test_reverse_game_is_saved (void)
{
  g_autoptr (BwEditor) editor = editor_from ("#######|#(#-+-#|#--x--#|#######");

  bw_playtest_set_reverse (editor, TRUE);
  play_keys (editor, "drruld");
  play_keys (editor, "rrr");
  act (editor, "save-position");

  g_autoptr (BwMap) position = bw_map_ref (bw_editor_play (editor)->map);
  guint moves = bw_editor_play (editor)->position;

  /* It does not depend on the design's man, though its notation starts from him. */
  paint (editor, BW_MAN0, 5, 2);
  g_assert_true (g_str_has_prefix (bw_editor_level (editor)->solutions[0].lurd, "[llllu]"));
  g_assert_cmpuint (bw_editor_level (editor)->solutions[0].moves, ==, moves);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (BwCollection) stored =
          through (bw_editor_collection (editor), i ? &bw_format_sok : &bw_format_boxw);
      g_autoptr (BwEditor) later = editor_on (bw_collection_get (stored, 0));
      g_autoptr (BwMap) turned = bw_map_turn (position, BW_TURN_CLOCKWISE);

      act (later, "rotate-clockwise");
      act (later, "play-solution(0)");
      g_assert_true (bw_playtest_is_reverse (bw_playtest_of (later)));
      g_assert_true (bw_map_equal (bw_editor_play (later)->map, turned));
    }
}

static void
test_reload_keeps_the_game (void)
{
  static const char first[] = "#####\n#(x+#\n#####\n\n";
  static const char second[] = "########\n#------#\n#-(x---#\n#----+-#\n#------#\n########\n";
  g_autoptr (BwEditor) editor = editor_from (room);
  BwDocument *document = bw_editor_document (editor);
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("a.bxa"));
  g_autofree char *both = g_strconcat (first, second, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), second, -1, NULL));
  bw_command_open (editor, file, 0);
  wait_until (!bw_document_is_busy (document));
  bw_playtest_set_active (editor, TRUE);
  play_keys (editor, "rru");
  g_assert_true (g_file_set_contents (g_file_peek_path (file), both, -1, NULL));
  bw_command_reload (editor, NULL);
  wait_until (!bw_document_is_busy (document));
  g_assert_cmpuint (bw_collection_size (bw_editor_collection (editor)), ==, 2);
  bw_editor_go_to (editor, 1);
  bw_playtest_set_active (editor, TRUE);
  assert_game (editor, "RRu");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/editor/kept-games/leaving", test_leaving);
  g_test_add_func ("/editor/kept-games/won-game-starts-afresh", test_won_game_starts_afresh);
  g_test_add_func ("/editor/kept-games/edits", test_edits);
  g_test_add_func ("/editor/kept-games/man-starts-elsewhere", test_man_starts_elsewhere);
  g_test_add_func ("/editor/kept-games/edit-from-here", test_edit_from_here);
  g_test_add_func ("/editor/kept-games/restart-is-undone", test_restart_is_undone);
  g_test_add_func ("/editor/kept-games/watching-keeps-the-game", test_watching_keeps_the_game);
  g_test_add_func ("/editor/kept-games/reverse-game-is-saved", test_reverse_game_is_saved);
  g_test_add_func ("/editor/kept-games/reload-keeps-the-game", test_reload_keeps_the_game);
  return g_test_run ();
}
