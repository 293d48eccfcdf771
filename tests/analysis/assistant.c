#include "editor/assistant.h"
#include "analysis/overlay-words.h"
#include "editor/floating.h"
#include "editor/locks.h"
#include "editor/solving.h"
#include "support/editor.h"

static const char room[] = "#######|#-----#|#(x-+-#|#-----#|#######";
static const char jammed[] = "#########|#(x-x-++#|#########";

static BwEditor *
assisted (const char *rows, BwOverlayMode mode)
{
  BwEditor *editor = editor_from (rows);

  search_automatically (editor);
  bw_editor_set_pen (editor, BW_WALL);
  bw_analysis_set_overlay (bw_editor_analysis (editor), mode);
  await_searches (editor);
  return editor;
}

static void
assert_note (BwEditor *editor, int x, int y, const char *words)
{
  g_autofree char *note =
      bw_overlay_describe_cell (&bw_editor_results (editor)->overlay, (BwPoint){ x, y });

  g_assert_cmpstr (note, ==, words);
}

static const BwVariant *
variant (BwEditor *editor, guint index)
{
  return bw_variants_get (&bw_editor_results (editor)->variants, index);
}

static gboolean
try_asking (BwEditor *editor, BwSuggestion suggestion)
{
  bw_editor_ask_variants (editor, suggestion);
  return bw_editor_results (editor)->variants.slot.work != NULL;
}

static void
ask (BwEditor *editor, BwSuggestion suggestion)
{
  g_assert_true (try_asking (editor, suggestion));
  await_searches (editor);
  g_assert_nonnull (variant (editor, 0));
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
  await_searches (editor);
  assert_note (editor, 3, 2, "Land here: Solvable in 2 pushes");

  bw_editor_set_pen (editor, BW_BOX0);
  g_assert_null (bw_editor_results (editor)->overlay.level);
  bw_editor_set_pen (editor, BW_WALL);
  bw_editor_set_playing (editor, TRUE);
  g_assert_null (bw_editor_results (editor)->overlay.level);
  g_assert_null (bw_editor_results (editor)->overlay.slot.work);
}

static void
test_what_if_of_a_carried_piece (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_WHAT_IF);

  bw_editor_set_tool (editor, &bw_tool_move);
  g_assert_null (bw_editor_results (editor)->overlay.level);
  bw_editor_press (editor, (BwPoint){ 4, 2 }, BW_BRUSH_PAINT);
  await_searches (editor);
  bw_editor_drag (editor, (BwPoint){ 5, 2 }, FALSE);
  assert_note (editor, 5, 2, "Moved here: 1 push more");
  assert_note (editor, 3, 2, "Moved here: 1 push fewer");
  bw_editor_release (editor);
  await_searches (editor);
  assert_note (editor, 3, 2, "Moved here: 2 pushes fewer");
}

static void
test_stop_and_resume (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_NONE);

  bw_analysis_set_overlay (bw_editor_analysis (editor), BW_OVERLAY_WHAT_IF);
  try_asking (editor, BW_SUGGEST_HARDER);
  bw_analysis_stop (bw_editor_analysis (editor));
  g_assert_true (bw_editor_results (editor)->overlay.stopped
                 && !bw_editor_results (editor)->overlay.slot.work
                 && !bw_editor_results (editor)->variants.slot.work);
  bw_analysis_search (bw_editor_analysis (editor));
  await_searches (editor);
  assert_note (editor, 3, 2, "Wall here: Unsolvable");
}

static void
test_usage (void)
{
  g_autoptr (BwEditor) editor =
      assisted ("#######|#----X#|#(x-+-#|#-----#|#######", BW_OVERLAY_USAGE);

  g_assert_cmpuint (bw_editor_results (editor)->overlay.usage->routes->len, ==, 1);
  assert_note (editor, 3, 2, "Entered 2 times");
  assert_note (editor, 1, 3, "Spare floor");
  assert_note (editor, 5, 1, "Never has to move");
  bw_editor_add_level (editor, &bw_merge_kind);
  g_assert_null (bw_editor_results (editor)->overlay.usage);
  g_assert_false (try_asking (editor, BW_SUGGEST_FARTHEST));
}

static void
test_preview_changes_nothing (void)
{
  static const char hall[] = "########|#------#|#(--x+-#|#--x+--#|#------#|########";
  g_autoptr (BwEditor) editor = assisted (hall, BW_OVERLAY_NONE);

  ask (editor, BW_SUGGEST_FARTHEST);
  bw_editor_preview_next_variant (editor);
  g_assert_true (bw_map_equal (bw_editor_map (editor), variant (editor, 0)->map));
  bw_editor_preview_next_variant (editor);
  g_assert_true (bw_editor_previews (editor, variant (editor, 1)));
  g_assert_true (bw_editor_cancel (editor));
  assert_map (bw_editor_map (editor), hall);

  bw_editor_preview_variant (editor, 0);
  gesture (editor, (BwPoint){ 1, 1 }, (BwPoint){ 2, 1 });
  bw_editor_preview_variant (editor, 0);
  bw_editor_set_playing (editor, TRUE);
  assert_map (bw_editor_map (editor), hall);
  g_assert_false (bw_editor_is_previewing (editor));
  bw_editor_set_playing (editor, FALSE);
  g_assert_cmpuint (count_steps (editor), ==, 0);

  gesture (editor, (BwPoint){ 1, 1 }, (BwPoint){ 1, 1 });
  g_assert_null (variant (editor, 0));
}

static void
test_repair_is_one_step (void)
{
  g_autoptr (BwEditor) editor = assisted (jammed, BW_OVERLAY_NONE);
  g_auto (BwSummary) summary = bw_editor_summarize (editor);

  g_assert_true (summary.offers & BW_OFFER_REPAIR);
  g_assert_false (try_asking (editor, BW_SUGGEST_HARDER));
  ask (editor, BW_SUGGEST_REPAIR);
  bw_editor_preview_variant (editor, 0);
  bw_editor_apply_variant (editor);
  g_assert_cmpuint (count_steps (editor), ==, 1);
  g_assert_true (bw_editor_level (editor)->solutions[0].solves);
  g_assert_false (try_asking (editor, BW_SUGGEST_REPAIR));
  bw_editor_undo (editor);
  assert_map (bw_editor_level (editor)->map, jammed);
  g_assert_cmpuint (bw_editor_level (editor)->n_solutions, ==, 0);
}

static void
test_locks (void)
{
  g_autoptr (BwEditor) editor = assisted (room, BW_OVERLAY_NONE);

  bw_editor_set_cursor (editor, (BwPoint){ 1, 1 });
  bw_editor_toggle_lock (editor);
  gesture (editor, (BwPoint){ -1, 0 }, (BwPoint){ -1, 0 });
  g_assert_true (bw_level_is_locked (bw_editor_level (editor), (BwPoint){ 2, 1 }));
  ask (editor, BW_SUGGEST_TIGHTER);
  assert_map (variant (editor, 0)->map, "########|-#-#####|-#(x-+##|-#######|-#######");
  bw_editor_undo (editor);
  g_assert_true (bw_level_is_locked (bw_editor_level (editor), (BwPoint){ 1, 1 }));

  bw_editor_select_all (editor);
  bw_editor_toggle_lock (editor);
  g_assert_true (bw_level_is_locked (bw_editor_level (editor), (BwPoint){ 6, 4 }));
  bw_editor_toggle_lock (editor);
  g_assert_null (bw_editor_level (editor)->locks);
  ask (editor, BW_SUGGEST_TIGHTER);
  g_assert_nonnull (variant (editor, 0));
  bw_editor_undo (editor);
  g_assert_nonnull (bw_editor_level (editor)->locks);
  g_assert_null (variant (editor, 0));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/analysis/assistant/what-if-follows-pen-and-map",
                   test_what_if_follows_pen_and_map);
  g_test_add_func ("/analysis/assistant/what-if-of-a-carried-piece",
                   test_what_if_of_a_carried_piece);
  g_test_add_func ("/analysis/assistant/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/analysis/assistant/usage", test_usage);
  g_test_add_func ("/analysis/assistant/preview-changes-nothing", test_preview_changes_nothing);
  g_test_add_func ("/analysis/assistant/repair-is-one-step", test_repair_is_one_step);
  g_test_add_func ("/analysis/assistant/locks", test_locks);
  return run_tests_and_join_searches ();
}
