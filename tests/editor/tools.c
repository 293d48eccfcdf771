/* Each drawing tool and each symmetry, against expected maps. */
#include "editor/interactions/floating.h"
#include "support/editor.h"

typedef struct
{
  const BwTool *tool;
  guint8 pen;
  BwPoint from, to;
  const char *before, *after;
  BwSymmetry symmetry;
  BwBrushMode mode;
} Stroke;

static void
begin (BwEditor *editor, const Stroke *stroke)
{
  bw_editor_press (editor, stroke->from, stroke->mode);
  bw_editor_drag (editor, stroke->to, FALSE);
}

/* What every tool owes: a preview, Escape, and one undo step. */
static void
check_strokes (const Stroke *strokes, gsize count)
{
  for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++)
    {
      g_autoptr (BwEditor) editor = editor_from (stroke->before);

      bw_editor_set_pen (editor, stroke->pen);
      bw_editor_set_tool (editor, stroke->tool);
      bw_editor_set_symmetry (editor, stroke->symmetry);
      begin (editor, stroke);
      assert_map (bw_editor_map (editor), stroke->after);
      assert_map (bw_editor_level (editor)->map, stroke->before);
      g_assert_true (bw_editor_cancel (editor));
      bw_editor_release (editor);
      assert_map (bw_editor_map (editor), stroke->before);

      begin (editor, stroke);
      bw_editor_release (editor);
      assert_map (bw_editor_level (editor)->map, stroke->after);
      g_assert_cmpuint (count_steps (editor), ==, !g_str_equal (stroke->before, stroke->after));
      act (editor, "undo");
      assert_map (bw_editor_level (editor)->map, stroke->before);
    }
}

static void
test_line (void)
{
  const BwTool *line = &bw_tool_line;
  const Stroke strokes[] = {
    { line, BW_WALL, { 0, 0 }, { 4, 2 }, "-----|-----|-----", "##---|-###-|---##" },
    { line, BW_BOX0, { 0, 0 }, { 2, 0 }, "-+--", "xXx-" },
    { line, BW_MAN0, { 1, 0 }, { 3, 0 }, ")#-+", "+#-)" },
    { line, BW_WALL, { 0, 0 }, { -2, 0 }, "-(", "###(" },
    { line, BW_WALL, { 0, 0 }, { 2, 0 }, "X#+#", "+--#", .mode = BW_BRUSH_ERASE },
    { line, BW_SLOT, { 0, 0 }, { 2, 0 }, "x(-", "X)+", .mode = BW_BRUSH_SLIDE },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_shape_forgets_the_way (void)
{
  g_autoptr (BwEditor) editor = editor_from ("---|---");

  bw_editor_set_tool (editor, &bw_tool_line);
  bw_editor_press (editor, (BwPoint){ 0, 0 }, BW_BRUSH_PAINT);
  bw_editor_drag (editor, (BwPoint){ 5, 4 }, FALSE);
  bw_editor_drag (editor, (BwPoint){ 1, 0 }, FALSE);
  bw_editor_release (editor);
  assert_map (bw_editor_level (editor)->map, "##-|---");
}

static void
test_rectangle (void)
{
  const BwTool *rectangle = &bw_tool_rectangle;
  const Stroke strokes[] = {
    { rectangle, BW_BRICK, { 2, 1 }, { 1, 0 }, "---|---|---", "-%%|-%%|---" },
    { rectangle, BW_BOX0, { 0, 0 }, { 1, 1 }, "+-|-+", "Xx|xX" },
    { rectangle, BW_MAN0, { 1, 1 }, { 1, 0 }, "(-|##", "-(|##" },
    { rectangle, BW_WALL, { 1, 0 }, { 2, 1 }, "(-", "(##|-##" },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_room (void)
{
  const BwTool *room = &bw_tool_room;
  const Stroke strokes[] = {
    { room, BW_MAN0, { 0, 0 }, { 3, 2 }, "-----|-%#-(|-----", "####-|#--#(|####-" },
    { room, BW_WALL, { 0, 0 }, { 2, 2 }, "-", "###|#-#|###" },
    { room, BW_WALL, { 0, 0 }, { 1, 1 }, "---|---", "##-|##-" },
    { room,
      BW_WALL,
      { 0, 0 },
      { 2, 2 },
      "-------|-------|-------",
      "###-###|#-#-#-#|###-###",
      BW_SYMMETRY_LEFT_RIGHT },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_fill (void)
{
  const BwTool *fill = &bw_tool_fill;
  const Stroke strokes[] = {
    { fill, BW_BRICK, { 0, 0 }, { 0, 0 }, "--#|-#-|#--", "%%#|%#-|#--" },
    { fill, BW_BOX0, { 0, 0 }, { 0, 0 }, "++-+", "XX-+" },
    { fill, BW_MAN0, { 2, 0 }, { 2, 0 }, "(---", "--(-" },
    { fill, BW_WALL, { -1, 0 }, { -1, 0 }, "--", "--" },
    { fill, BW_WALL, { 0, 0 }, { 0, 0 }, "##x#", "--x#", .mode = BW_BRUSH_ERASE },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_move (void)
{
  const BwTool *move = &bw_tool_move;
  const Stroke strokes[] = {
    { move, 0, { 0, 0 }, { 2, 0 }, "x#+", "-#X" }, { move, 0, { 0, 0 }, { 2, 0 }, ")#-", "+#(" },
    { move, 0, { 0, 0 }, { 2, 0 }, "+#x", "-#X" }, { move, 0, { 0, 0 }, { 1, 0 }, "x#-", "x#-" },
    { move, 0, { 0, 0 }, { 1, 0 }, "+#-", "+#-" }, { move, 0, { 0, 0 }, { 1, 0 }, "+%-", "+%-" },
    { move, 0, { 0, 0 }, { 1, 0 }, "x(-", "x(-" }, { move, 0, { 0, 0 }, { 1, 0 }, "#--", "#--" },
    { move, 0, { 0, 0 }, { 3, 0 }, "x--", "x--" },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_symmetry (void)
{
  const BwTool *pencil = &bw_tool_pencil;
  const char *square = "----|----|----|----";
  const Stroke strokes[] = {
    { pencil, BW_WALL, { 1, 0 }, { 1, 0 }, square, "-##-|----|----|----", BW_SYMMETRY_LEFT_RIGHT },
    { pencil, BW_WALL, { 1, 0 }, { 1, 0 }, square, "-#--|----|----|-#--", BW_SYMMETRY_TOP_BOTTOM },
    { pencil, BW_WALL, { 1, 0 }, { 1, 0 }, square, "-##-|----|----|-##-", BW_SYMMETRY_BOTH },
    { pencil, BW_WALL, { 1, 0 }, { 1, 0 }, square, "-#--|----|----|--#-", BW_SYMMETRY_HALF_TURN },
    { pencil,
      BW_WALL,
      { 1, 0 },
      { 1, 0 },
      square,
      "-#--|---#|#---|--#-",
      BW_SYMMETRY_QUARTER_TURN },
    { pencil,
      BW_WALL,
      { 1, 0 },
      { 1, 0 },
      "---|---|---|---",
      "-#-|#-#|-#-|---",
      BW_SYMMETRY_QUARTER_TURN },
    { pencil, BW_BOX0, { 0, 0 }, { 0, 0 }, "--+", "x-X", BW_SYMMETRY_LEFT_RIGHT },
    { pencil, BW_MAN0, { 0, 0 }, { 0, 0 }, "-(-", "(--", BW_SYMMETRY_LEFT_RIGHT },
    { pencil, BW_WALL, { -1, 0 }, { -1, 0 }, "(-", "#(-#", BW_SYMMETRY_LEFT_RIGHT },
    /* A cell on the axis is its own image, and is erased only once. */
    { pencil, 0, { 0, 0 }, { 1, 0 }, "#X#", "-+-", BW_SYMMETRY_LEFT_RIGHT, BW_BRUSH_ERASE },
  };

  check_strokes (strokes, G_N_ELEMENTS (strokes));
}

static void
test_picker (void)
{
  g_autoptr (BwEditor) editor = editor_from ("X+");

  bw_editor_set_tool (editor, &bw_tool_line);
  bw_editor_set_tool (editor, &bw_tool_picker);
  bw_editor_press (editor, (BwPoint){ 1, 0 }, BW_BRUSH_PAINT);
  g_assert_cmpint (bw_editor_pen (editor), ==, BW_SLOT);
  bw_editor_cancel (editor);
  g_assert_cmpint (bw_editor_pen (editor), ==, BW_WALL);
  gesture (editor, (BwPoint){ 1, 0 }, (BwPoint){ 0, 0 });
  g_assert_cmpint (bw_editor_pen (editor), ==, BW_BOX1);
  g_assert_true (bw_editor_tool (editor) == &bw_tool_line);
  g_assert_cmpuint (count_steps (editor), ==, 0);
}

static void
test_pen_brings_back_a_tool_that_paints (void)
{
  g_autoptr (BwEditor) editor = editor_from ("--");

  bw_editor_set_tool (editor, &bw_tool_fill);
  act (editor, "select-all");
  take_pen (editor, BW_SLOT);
  g_assert_true (bw_editor_tool (editor) == &bw_tool_fill);
  g_assert_false (bw_has_selection (editor));
}

static void
test_keyboard_draws_a_shape (void)
{
  g_autoptr (BwEditor) editor = editor_from ("---|---|---");

  bw_editor_set_tool (editor, &bw_tool_room);
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  play_keys (editor, "rrdd");
  g_assert_cmpuint (count_steps (editor), ==, 0);
  bw_editor_act_at_cursor (editor, BW_BRUSH_PAINT);
  assert_map (bw_editor_level (editor)->map, "###|#-#|###");
  g_assert_cmpuint (count_steps (editor), ==, 1);
}

static void
use (BwEditor *editor, const BwTool *tool, guint pen, BwPoint from, BwPoint to, const char *cells)
{
  bw_editor_set_pen (editor, pen);
  bw_editor_set_tool (editor, tool);
  gesture (editor, from, to);

  const BwMap *map = bw_editor_level (editor)->map;
  g_autoptr (GString) digits = g_string_new (NULL);

  for (int i = 0; i < bw_map_area (map); i++)
    g_string_append_printf (digits, "%s%d", i > 0 && i % map->width == 0 ? "|" : "", map->cells[i]);
  g_assert_cmpstr (digits->str, ==, cells);
}

static void
test_merge_board (void)
{
  g_autoptr (BwLevel) level = bw_merge_kind.new_level ();
  g_autoptr (BwEditor) editor = editor_on (level);
  const BwPoint middle = { 1, 1 };

  bw_command_resize (editor, (BwRect){ 0, 0, 4, 3 });
  use (editor, &bw_tool_room, 1, (BwPoint){ 0, 0 }, (BwPoint){ 2, 2 }, "1110|1010|1110");
  use (editor, &bw_tool_fill, 2, middle, middle, "1110|1210|1110");
  use (editor, &bw_tool_move, 2, middle, (BwPoint){ 0, 0 }, "1110|1210|1110");
  use (editor, &bw_tool_move, 2, middle, (BwPoint){ 3, 1 }, "1110|1012|1110");
  use (editor, &bw_tool_rectangle, 0, (BwPoint){ 0, 0 }, middle, "0010|0012|1110");
  bw_editor_set_symmetry (editor, BW_SYMMETRY_HALF_TURN);
  use (editor, &bw_tool_line, 3, (BwPoint){ 0, 0 }, (BwPoint){ 1, 0 }, "3310|0012|1133");
  use (editor, &bw_tool_select, 3, (BwPoint){ 2, 1 }, (BwPoint){ 3, 1 }, "3310|0012|1133");
  gesture (editor, (BwPoint){ 2, 1 }, (BwPoint){ 0, 1 });
  use (editor, &bw_tool_picker, 3, middle, middle, "3310|1200|1133");
  g_assert_cmpint (bw_editor_pen (editor), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/tools/line", test_line);
  g_test_add_func ("/editor/tools/shape-forgets-the-way", test_shape_forgets_the_way);
  g_test_add_func ("/editor/tools/rectangle", test_rectangle);
  g_test_add_func ("/editor/tools/room", test_room);
  g_test_add_func ("/editor/tools/fill", test_fill);
  g_test_add_func ("/editor/tools/move", test_move);
  g_test_add_func ("/editor/tools/symmetry", test_symmetry);
  g_test_add_func ("/editor/tools/picker", test_picker);
  g_test_add_func ("/editor/tools/pen-brings-back-a-tool-that-paints",
                   test_pen_brings_back_a_tool_that_paints);
  g_test_add_func ("/editor/tools/keyboard-draws-a-shape", test_keyboard_draws_a_shape);
  g_test_add_func ("/editor/tools/merge-board", test_merge_board);
  return g_test_run ();
}
