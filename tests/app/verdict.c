#include "app/model/editor-timeline.h"
#include "app/model/editor-verdict.h"
#include "app/model/solve-all.h"
#include "app/model/summary.h"
#include "support/editing.h"

static const char room[] = "########|#------#|#-(x---#|#----+-#|#------#|########";
/* The checks find nothing wrong with it. */
static const char jammed[] = "#########|#(x-x-++#|#########";
/* The far box needs the way through the door, which the near one blocks on its third push. */
static const char trap[] =
    "###########|#----######|#(x---+-x+#|#----######|#----######|###########";

static void
settle (BwEditor *editor)
{
  while (editor->live->work || editor->prospect->work || editor->prospect->retreat)
    g_main_context_iteration (NULL, TRUE);
}

static BwEditor *
searching_on (const char *rows)
{
  BwEditor *editor = editor_from (rows);

  bw_editor_set_searching (editor, TRUE, (BwLimits){ 600 });
  settle (editor);
  return editor;
}

static void
assert_summary (BwEditor *editor, const char *headline, BwOffer offers)
{
  g_auto (BwSummary) summary = bw_editor_summarize (editor);

  g_assert_cmpstr (summary.headline, ==, headline);
  g_assert_cmpuint (summary.offers, ==, offers);
}

static void
paint (BwEditor *editor, guint8 pen, int x, int y)
{
  bw_editor_set_pen (editor, pen);
  gesture (editor, (BwPoint){ x, y }, (BwPoint){ x, y });
}

static void
test_follows_edits (void)
{
  g_autoptr (BwEditor) editor = searching_on ("########|#(x---+#|########");

  assert_summary (editor, "Solvable in 4 pushes", BW_OFFER_WATCH | BW_OFFER_KEEP);
  g_assert_true (editor->live->finding->answer->optimal);
  paint (editor, BW_BOX0, 4, 1);
  g_assert_cmpstr (editor->live->finding->answer->reason, ==, "count-mismatch");
  paint (editor, BW_SLOT, 5, 1);
  assert_summary (editor, NULL, 0);
  settle (editor);
  g_assert_cmpint (editor->live->finding->answer->verdict, ==, BW_VERDICT_UNSOLVABLE);
  bw_editor_undo (editor);
  bw_editor_undo (editor);
  g_assert_null (editor->live->work);
  assert_summary (editor, "Solvable in 4 pushes", BW_OFFER_WATCH | BW_OFFER_KEEP);
}

static void
test_whole_solution_needs_no_wait (void)
{
  g_autoptr (BwEditor) editor = searching_on (room);

  paint (editor, BW_WALL, 1, 4);
  assert_summary (editor, "Solvable in 3 pushes", BW_OFFER_WATCH | BW_OFFER_KEEP);
  settle (editor);
  g_assert_true (editor->live->finding->answer->optimal);
}

static void
check_key (BwEditor *editor)
{
  const BwFinding *finding = editor->live->finding;

  g_assert_true (!finding || bw_map_equal (finding->map, editor->shown->map));
}

static void
test_never_of_another_map (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (BwEditor) editor = searching_on (room);

  g_signal_connect (editor, "changed", G_CALLBACK (check_key), NULL);
  for (int i = 0; i < 300; i++)
    {
      if (g_rand_int_range (rand, 0, 5) < 2)
        bw_editor_undo (editor);
      else
        paint (editor, g_rand_boolean (rand) ? BW_WALL : BW_LAND, g_rand_int_range (rand, -1, 8),
               g_rand_int_range (rand, -1, 6));
      g_main_context_iteration (NULL, FALSE);
      if (i % 3 != 0)
        continue;
      settle (editor);

      g_autoptr (BwAnswer) truth =
          bw_solve (editor->level->map, &(BwSolveOptions){ .aim = BW_AIM_FEWEST_PUSHES });

      g_assert_cmpint (editor->live->finding->answer->verdict, ==, truth->verdict);
      g_assert_cmpuint (editor->live->finding->answer->pushes, ==, truth->pushes);
    }
}

static void
test_turned_off_and_longer (void)
{
  g_autoptr (BwEditor) editor = editor_from (room);

  assert_summary (editor, "Not searched", BW_OFFER_SEARCH);
  bw_editor_set_searching (editor, TRUE, (BwLimits){ 600, 1 });
  bw_editor_stop_search (editor);
  assert_summary (editor, "Not searched", BW_OFFER_SEARCH);
  bw_editor_search (editor);
  settle (editor);
  assert_summary (editor, "Unknown whether solvable", BW_OFFER_LONGER);
  bw_editor_search (editor);
  settle (editor);
  assert_summary (editor, "Solvable in 3 pushes", BW_OFFER_WATCH | BW_OFFER_KEEP);
}

static void
test_watch_and_keep (void)
{
  g_autoptr (BwEditor) editor = searching_on (room);

  bw_editor_watch_verdict (editor);
  g_assert_cmpuint (editor->playback, !=, 0);
  bw_editor_seek (editor, editor->play->length);
  g_assert_true (editor->play->won);
  g_assert_cmpuint (editor->level->n_solutions, ==, 0);
  bw_editor_keep_verdict (editor);
  bw_editor_keep_verdict (editor);
  g_assert_cmpuint (editor->level->n_solutions, ==, 1);
  g_assert_true (editor->level->solutions[0].solves);
}

static void
test_hints_lead_to_a_win (void)
{
  g_autoptr (BwEditor) editor = searching_on (room);

  bw_editor_set_playing (editor, TRUE);
  play_keys (editor, "urdlu");
  while (!editor->play->won)
    {
      g_assert_null (bw_prospect_hint (editor->prospect));
      bw_editor_ask_hint (editor);
      settle (editor);

      BwPush hint = *bw_prospect_hint (editor->prospect);

      bw_editor_play_pick (editor,
                           bw_point_step (hint.box, bw_direction_opposite (hint.direction)));
      g_assert_nonnull (bw_prospect_hint (editor->prospect));
      bw_editor_play_arrow (editor, hint.direction);
    }
  g_assert_cmpuint (editor->level->n_solutions, ==, 1);
}

static void
test_back_to_winnable (void)
{
  g_autoptr (BwEditor) editor = searching_on (trap);

  bw_editor_set_playing (editor, TRUE);
  assert_summary (editor, "Can still be won", BW_OFFER_HINT);
  /* No search ends between the pushes, so the way back has to be bisected. */
  play_keys (editor, "rrrrl");
  g_assert_null (editor->play->warning);
  settle (editor);
  assert_summary (editor, "Can no longer be won", BW_OFFER_BACK);
  bw_editor_back_to_winnable (editor);
  settle (editor);
  g_assert_cmpuint (editor->play->position, ==, 2);
  assert_summary (editor, "Can still be won", BW_OFFER_HINT);
  bw_editor_redo (editor);
  assert_summary (editor, "Can no longer be won", BW_OFFER_BACK);
}

static void
test_no_way_back (void)
{
  g_autoptr (BwEditor) editor = searching_on (jammed);

  bw_editor_set_playing (editor, TRUE);
  play_keys (editor, "r");
  bw_editor_back_to_winnable (editor);
  settle (editor);
  assert_summary (editor, "Unsolvable", 0);
  g_assert_cmpuint (editor->play->position, ==, 1);
}

static char *
solve_all (BwEditor *editor, gboolean cancelled)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  BwSolveAll *all = bw_solve_all_new (editor);

  if (cancelled)
    g_cancellable_cancel (cancellable);
  bw_solve_all_run (all, &(BwProgress){ cancellable });
  return bw_solve_all_finish (all);
}

static void
test_solve_all (void)
{
  g_autoptr (BwEditor) editor = editor_from (room);
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  g_ptr_array_add (levels, level_from (jammed));
  g_ptr_array_add (levels, bw_merge_kind.new_level ());
  bw_editor_insert_levels (editor, levels, "Add");

  g_autofree char *none = solve_all (editor, TRUE);
  g_autofree char *counts = solve_all (editor, FALSE);
  const BwFindings *findings = editor->live->findings;
  g_autofree char *warning =
      bw_findings_dup_warning (findings, bw_editor_collection (editor), NULL);

  g_assert_cmpstr (none, ==, "Solvable: 0 · Unsolvable: 0 · Unknown: 2");
  g_assert_cmpstr (counts, ==, "Solvable: 1 · Unsolvable: 1 · Unknown: 0");
  g_assert_cmpstr (warning, ==, "Level 2 is unsolvable.");
  bw_editor_go_to (editor, 1);
  paint (editor, BW_LAND, 3, 2);
  g_assert_null (bw_findings_dup_warning (findings, bw_editor_collection (editor), NULL));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/app/verdict/follows-edits", test_follows_edits);
  g_test_add_func ("/app/verdict/whole-solution-needs-no-wait", test_whole_solution_needs_no_wait);
  g_test_add_func ("/app/verdict/never-of-another-map", test_never_of_another_map);
  g_test_add_func ("/app/verdict/turned-off-and-longer", test_turned_off_and_longer);
  g_test_add_func ("/app/verdict/watch-and-keep", test_watch_and_keep);
  g_test_add_func ("/app/verdict/hints-lead-to-a-win", test_hints_lead_to_a_win);
  g_test_add_func ("/app/verdict/back-to-winnable", test_back_to_winnable);
  g_test_add_func ("/app/verdict/no-way-back", test_no_way_back);
  g_test_add_func ("/app/verdict/solve-all", test_solve_all);
  return g_test_run ();
}
