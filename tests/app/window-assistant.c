#include "app/model/proposals.h"
#include "support/driver.h"

/* Results arrive from other threads and move the controls, so a click can land beside its target.
 */
#define click_until(text, condition)                                                               \
  for (gint64 end = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND; !(condition);               \
       spin_before (end, G_STRLOC ": " #condition))                                                \
    {                                                                                              \
      click_text (text);                                                                           \
      xdotool ("sleep 0.3");                                                                       \
    }

static const char room[] = "#######|#-----#|#(x-+-#|#-----#|#######";

static void
test_overlays (void)
{
  show_rows (room);
  keys ("3 q");
  move_to_cell ((BwPoint){ 3, 2 });
  wait_for (find_text ("Wall here: Unsolvable"));
  keys ("u");
  move_to_cell ((BwPoint){ 5, 1 });
  wait_for (find_text ("A solution with the fewest pushes"));
  move_to_cell ((BwPoint){ 3, 2 });
  wait_for (find_text ("Entered 2 times"));
  g_assert_nonnull (find_text ("Spare floor"));
  click_until ("Hide Overlay", !find_text ("Spare floor"));
}

static void
test_tighten_around_a_lock (void)
{
  BwEditor *editor = window->editor;

  show_rows (room);
  move_to_cell ((BwPoint){ 1, 1 });
  keys ("k ctrl+alt+i");
  wait_for (find_text ("Click one to preview it."));
  click_until ("2 pushes", editor->proposals->preview);
  keys ("Escape");
  assert_map (bw_editor_map (editor), room);
  keys ("n");
  wait_for (editor->proposals->preview);
  click_until ("Apply", !editor->proposals->preview);
  assert_map (editor->level->map, "#######|#-#####|#(x-+##|#######|#######");
  keys ("ctrl+z");
  assert_map (editor->level->map, room);
}

static void
test_repair_from_the_verdict (void)
{
  show_rows ("#########|#(x-x-++#|#########");
  wait_for (find_text ("Repair"));
  xdotool ("sleep 0.3");
  click_text ("Repair");
  wait_for (find_text ("Click one to preview it."));
  keys ("n alt+Return");
  g_assert_true (bw_level_is_solved (window->editor->level));
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-assistant/overlays", test_overlays);
  add_window_test ("/app/window-assistant/tighten-around-a-lock", test_tighten_around_a_lock);
  add_window_test ("/app/window-assistant/repair-from-the-verdict", test_repair_from_the_verdict);
  return g_test_run ();
}
