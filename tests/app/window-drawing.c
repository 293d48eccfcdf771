#include "app/stamps.h"
#include "support/driver.h"

static void
test_tools_by_key_and_button (void)
{
  show_rows ("-----|-----|-----");
  keys ("o");
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 4, 2 }, 1);
  keys ("y 2 p");
  click_cell ((BwPoint){ 1, 1 }, 1);
  wait_for (find_text ("Mirror Left and Right"));
  keys ("shift+y");
  g_assert_cmpint (bw_editor_symmetry (editor), ==, BW_SYMMETRY_NONE);
  click_text ("Move a box, a slot or the man (M)");
  drag_cells ((BwPoint){ 1, 1 }, (BwPoint){ 2, 1 }, 1);
  assert_map (bw_editor_level (editor)->map, "#####|#-++#|#####");
  keys ("h shift+t t");
  assert_map (bw_editor_level (editor)->map, "#####|#++-#|#####");
  click_text ("More Tools");
  click_text ("Rotate Anticlockwise");
  wait_for (gtk_widget_has_focus (GTK_WIDGET (canvas)));
  assert_map (bw_editor_level (editor)->map, "###|#-#|#+#|#+#|###");
  keys ("l space Left Escape");
  assert_map (bw_editor_map (editor), "###|#-#|#+#|#+#|###");
}

static void
test_select_cut_and_paste (void)
{
  show_rows ("%x--|(---|---+");
  keys ("s");
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 1, 0 }, 1);
  drag_cells ((BwPoint){ 0, 0 }, (BwPoint){ 2, 0 }, 1);
  assert_map (bw_editor_level (editor)->map, "--%x|(---|---+");
  keys ("ctrl+x");
  assert_map (bw_editor_level (editor)->map, "----|(---|---+");
  move_to_cell ((BwPoint){ 1, 1 });
  keys ("ctrl+v");
  wait_for (bw_floating_of (editor));
  assert_map (bw_editor_map (editor), "----|(%x-|---+");
  keys ("Escape");
  assert_map (bw_editor_map (editor), "----|(---|---+");
  keys ("ctrl+v");
  wait_for (bw_floating_of (editor));
  keys ("Down Right Return");
  assert_map (bw_editor_level (editor)->map, "----|(---|--%X");
  keys ("ctrl+z");
  assert_map (bw_editor_level (editor)->map, "----|(---|---+");
}

static void
test_paste_in_another_window (void)
{
  show_rows ("%(|--");
  keys ("ctrl+a ctrl+c");
  use_window (bw_application_add_window (application));
  show_rows ("###|##)");
  keys ("ctrl+v");
  wait_for (bw_floating_of (editor));
  /* A playtest is of what the board shows. */
  keys ("F5");
  assert_map (bw_editor_level (editor)->map, "%(#|--+");
}

static void
test_paste_text (void)
{
  show_rows ("--|--");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), " $\n.@\n");
  keys ("ctrl+shift+v");
  wait_for (bw_floating_of (editor));
  keys ("space");
  assert_map (bw_editor_level (editor)->map, "-x|+(");
}

static void
test_stamps (void)
{
  show_rows ("#x--|----");
  keys ("s space Right space ctrl+b ctrl+b Escape Down");
  g_assert_cmpint (bw_stamps_count (), ==, 1);
  keys ("b space Escape Up Right");
  assert_map (bw_editor_level (editor)->map, "#x--|-#x-");
  click_text ("Stamps (B uses the newest)");
  click_text ("Stamp 1 (2 × 1)");
  wait_for (bw_floating_of (editor));
  keys ("space");
  assert_map (bw_editor_level (editor)->map, "#x#x|-#x-");
  click_text ("Stamps (B uses the newest)");
  click_text ("Forget This Stamp");
  wait_for (find_text ("No stamps yet"));
  keys ("Escape");
  wait_for (!find_text ("No stamps yet"));
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/app/window-drawing/tools-by-key-and-button", test_tools_by_key_and_button);
  add_window_test ("/app/window-drawing/select-cut-and-paste", test_select_cut_and_paste);
  add_window_test ("/app/window-drawing/paste-in-another-window", test_paste_in_another_window);
  add_window_test ("/app/window-drawing/paste-text", test_paste_text);
  add_window_test ("/app/window-drawing/stamps", test_stamps);
  return g_test_run ();
}
