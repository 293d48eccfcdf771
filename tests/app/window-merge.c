#include "support/driver.h"

static void
set_next_to (const char *label, const char *number)
{
  click_widget (gtk_widget_get_first_child (gtk_widget_get_next_sibling (find_text (label))));
  keys ("ctrl+a");
  type_text (number);
  keys ("Return F6");
}

static void
test_from_painting_to_the_goal (void)
{
  keys ("ctrl+m");
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 3, 0 }, 1);
  set_next_to ("Goal item", "4");
  wait_for (find_text ("The goal cannot be met: the highest item is 3, not 4"));
  click_text ("Item 3 (4)");
  click_cell ((BwPoint){ 4, 4 }, 1);
  wait_for (find_text ("The goal can be met in 4 merges"));
  wait_for (find_text ("Best score: 40 · Highest item: 4"));
  set_next_to ("Top level", "2");
  wait_for (find_text ("The top level cannot be 2 while an item of level 3 is on the board"));

  keys ("F5");
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 4, 4 }, 1);
  wait_for (find_text ("Only items of the same level merge"));
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 1, 0 }, 1);
  click_cell ((BwPoint){ 2, 0 }, 1);
  click_cell ((BwPoint){ 3, 0 }, 1);
  keys ("space Left Left space");
  wait_for (find_text ("Score: 30"));
  drag_cells ((BwPoint){ 1, 0 }, (BwPoint){ 4, 4 }, 1);
  wait_for (find_text ("The goal is met. The solution is recorded with the level."));
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-merge/from-painting-to-the-goal", test_from_painting_to_the_goal);
  return g_test_run ();
}
