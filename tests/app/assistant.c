#include "app/model/editor-reshape.h"
#include "app/model/editor-selection.h"
#include "app/model/editor-verdict.h"
#include "app/model/overlay-words.h"
#include "app/model/proposals.h"
#include "app/model/summary.h"
#include "support/editing.h"

static const char room[] = "#######|#-----#|#(x-+-#|#-----#|#######";
static const char jammed[] = "#########|#(x-x-++#|#########";

static void
settle (BwEditor *editor)
{
  while (editor->live->work || editor->overlay->work || editor->proposals->work)
    g_main_context_iteration (NULL, TRUE);
}

static BwEditor *
assisted (const char *rows, BwOverlayMode mode)
{
  BwEditor *editor = editor_from (rows);

  bw_editor_set_searching (editor, TRUE, (BwLimits){ 600 });
  bw_editor_set_pen (editor, BW_WALL);
  bw_overlay_set_mode (editor->overlay, mode);
  settle (editor);
  return editor;
}

static void
assert_note (BwEditor *editor, int x, int y, const char *words)
{
  g_autofree char *note = bw_overlay_describe_cell (editor->overlay, (BwPoint){ x, y });

  g_assert_cmpstr (note, ==, words);
}

static void
ask (BwEditor *editor, BwSuggestion suggestion)
{
  g_assert_true (bw_proposals_ask (editor->proposals, suggestion));
  settle (editor);
  g_assert_nonnull (bw_proposals_get (editor->proposals, 0));
}

static void
test_what_if_follows_pen_and_map (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_WHAT_IF);

  assert_note (editor, 3, 2, "Wall here: Unsolvable");
  assert_note (editor, 5, 1, "Wall here: Just as many pushes");
  assert_note (editor, 0, 2, NULL);

  gesture (editor, (BwPoint){ 3, 2 }, (BwPoint){ 3, 2 });
  assert_note (editor, 5, 1, NULL);
  bw_editor_set_pen (editor, BW_LAND);
  settle (editor);
  assert_note (editor, 3, 2, "Land here: Solvable in 2 pushes");

  bw_editor_set_pen (editor, BW_BOX0);
  g_assert_null (editor->overlay->level);
  bw_editor_set_pen (editor, BW_WALL);
  bw_editor_set_playing (editor, TRUE);
  g_assert_null (editor->overlay->level);
  g_assert_null (editor->overlay->work);
}

static void
test_what_if_of_a_carried_piece (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_WHAT_IF);

  bw_editor_set_tool (editor, &bw_tool_move);
  g_assert_null (editor->overlay->level);
  bw_editor_press (editor, (BwPoint){ 4, 2 }, BW_BRUSH_PAINT);
  settle (editor);
  bw_editor_drag (editor, (BwPoint){ 5, 2 });
  assert_note (editor, 5, 2, "Moved here: 1 push more");
  assert_note (editor, 3, 2, "Moved here: 1 push fewer");
  bw_editor_release (editor);
  settle (editor);
  assert_note (editor, 3, 2, "Moved here: 2 pushes fewer");
}

static void
test_stop_and_resume (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_NONE);

  bw_overlay_set_mode (editor->overlay, BW_OVERLAY_WHAT_IF);
  bw_proposals_ask (editor->proposals, BW_SUGGEST_HARDER);
  bw_editor_stop_search (editor);
  g_assert_true (editor->overlay->stopped && !editor->overlay->work && !editor->proposals->work);
  bw_editor_search (editor);
  settle (editor);
  assert_note (editor, 3, 2, "Wall here: Unsolvable");
}

static void
test_usage (void)
{
  g_autoptr (BwEditor) editor =
      assisted ("#######|#----X#|#(x-+-#|#-----#|#######", BW_OVERLAY_USAGE);

  g_assert_cmpuint (editor->overlay->usage->routes->len, ==, 1);
  assert_note (editor, 3, 2, "Entered 2 times");
  assert_note (editor, 1, 3, "Spare floor");
  assert_note (editor, 5, 1, "Never has to move");
  bw_editor_add_level (editor, &bw_merge_kind);
  g_assert_null (editor->overlay->usage);
  g_assert_false (bw_proposals_ask (editor->proposals, BW_SUGGEST_FARTHEST));
}

static void
test_preview_changes_nothing (void)
{
  static const char hall[] = "#######|#-----#|#(x-+-#|#-x+--#|#-----#|#######";
  g_autoptr (BwEditor) editor = assisted (hall, BW_OVERLAY_NONE);
  BwProposals *proposals = editor->proposals;

  ask (editor, BW_SUGGEST_FARTHEST);
  bw_proposals_preview_next (proposals);
  g_assert_true (bw_map_equal (bw_editor_map (editor), bw_proposals_get (proposals, 0)->map));
  bw_proposals_preview_next (proposals);
  g_assert_true (bw_proposals_is_previewed (proposals, 1));
  g_assert_true (bw_editor_cancel (editor));
  assert_map (bw_editor_map (editor), hall);

  bw_proposals_preview (proposals, 0);
  gesture (editor, (BwPoint){ 1, 1 }, (BwPoint){ 2, 1 });
  bw_proposals_preview (proposals, 0);
  bw_editor_set_playing (editor, TRUE);
  assert_map (bw_editor_map (editor), hall);
  g_assert_null (proposals->preview);
  bw_editor_set_playing (editor, FALSE);
  g_assert_cmpuint (count_steps (editor), ==, 0);

  gesture (editor, (BwPoint){ 1, 1 }, (BwPoint){ 1, 1 });
  g_assert_null (bw_proposals_get (proposals, 0));
}

static void
test_repair_is_one_step (void)
{
  g_autoptr (BwEditor) editor = assisted (jammed, BW_OVERLAY_NONE);
  g_auto (BwSummary) summary = bw_editor_summarize (editor);

  g_assert_true (summary.offers & BW_OFFER_REPAIR);
  g_assert_false (bw_proposals_ask (editor->proposals, BW_SUGGEST_HARDER));
  ask (editor, BW_SUGGEST_REPAIR);
  bw_proposals_preview (editor->proposals, 0);
  bw_proposals_apply (editor->proposals);
  g_assert_cmpuint (count_steps (editor), ==, 1);
  g_assert_true (editor->level->solutions[0].solves);
  g_assert_false (bw_proposals_ask (editor->proposals, BW_SUGGEST_REPAIR));
  bw_editor_undo (editor);
  assert_map (editor->level->map, jammed);
  g_assert_cmpuint (editor->level->n_solutions, ==, 0);
}

static void
test_locks (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_NONE);
  BwProposals *proposals = editor->proposals;

  bw_editor_set_cursor (editor, (BwPoint){ 1, 1 });
  bw_proposals_toggle_lock (proposals);
  gesture (editor, (BwPoint){ -1, 0 }, (BwPoint){ -1, 0 });
  g_assert_true (bw_locks_has (proposals->locks, editor->level, (BwPoint){ 2, 1 }));
  ask (editor, BW_SUGGEST_TIGHTER);
  assert_map (bw_proposals_get (proposals, 0)->map, "########|-#-#####|-#(x-+##|-#######|-#######");
  bw_editor_undo (editor);
  g_assert_true (bw_locks_has (proposals->locks, editor->level, (BwPoint){ 1, 1 }));

  bw_editor_select_all (editor);
  bw_proposals_toggle_lock (proposals);
  g_assert_true (bw_locks_has (proposals->locks, editor->level, (BwPoint){ 6, 4 }));
  bw_proposals_toggle_lock (proposals);
  g_assert_false (bw_locks_any (proposals->locks, editor->level));
  bw_proposals_toggle_lock (proposals);
  bw_editor_turn_level (editor, BW_TURN_CLOCKWISE);
  g_assert_false (bw_locks_any (proposals->locks, editor->level));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/app/assistant/what-if-follows-pen-and-map", test_what_if_follows_pen_and_map);
  g_test_add_func ("/app/assistant/what-if-of-a-carried-piece", test_what_if_of_a_carried_piece);
  g_test_add_func ("/app/assistant/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/app/assistant/usage", test_usage);
  g_test_add_func ("/app/assistant/preview-changes-nothing", test_preview_changes_nothing);
  g_test_add_func ("/app/assistant/repair-is-one-step", test_repair_is_one_step);
  g_test_add_func ("/app/assistant/locks", test_locks);
  return g_test_run ();
}
