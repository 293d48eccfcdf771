#include "boxes/block.h"

#include "support/support.h"

static void
test_auto_slot_correction (void)
{
  /* A row for each cell, a column for each pen. */
  static const char *const expected[] = { "-+#%xX()", "-+#%XX))", "-+#%xX()", "-+#%xX()",
                                          "-+#%xX()", "-+#%XX))", "-+#%xX()", "-+#%XX))" };

  for (int cell = 0; cell < BW_N_STATES; cell++)
    for (int pen = 0; pen < BW_N_STATES; pen++)
      g_assert_cmpint (bw_block_to_char (bw_block_update (cell, pen)), ==, expected[cell][pen]);
}

static void
test_every_byte (void)
{
  static const char *const names[] = { "地", "槽", "牆", "磚", "箱", "箱", "人", "人" };

  for (int byte = 0; byte < 256; byte++)
    {
      int state = byte % 8;

      g_assert_cmpstr (bw_block_pen_name (byte), ==, names[state]);
      g_assert_cmpint (bw_block_to_char (byte), ==, "-+#%xX()"[state]);
      g_assert_cmpint (bw_block_is_ok (byte), ==, byte < 8);
      g_assert_cmpint (bw_block_is_slot (byte), ==, state == 1 || state == 5 || state == 7);
      g_assert_cmpint (bw_block_is_blank (byte), ==, state == 0 || state == 1);
      g_assert_cmpint (bw_block_is_solid (byte), ==, state == 2 || state == 3);
      g_assert_cmpint (bw_block_is_box (byte), ==, state == 4 || state == 5);
      g_assert_cmpint (bw_block_is_man (byte), ==, state == 6 || state == 7);
    }
}

static void
test_from_character (void)
{
  const char *cells = "-+#%xX()";

  for (int character = 0; character < 256; character++)
    {
      const char *found = character ? strchr (cells, character) : NULL;
      BwBlock block = 99;

      g_assert_cmpint (bw_block_from_char ((char) character, &block), ==, found != NULL);
      g_assert_cmpint (block, ==, found ? found - cells : 99);
    }
}

static void
test_in_and_out (void)
{
  for (int blank = BW_LAND; blank <= BW_SLOT; blank++)
    {
      g_assert_cmpint (bw_block_man_in (blank), ==, blank + 6);
      g_assert_cmpint (bw_block_man_out (blank + 6), ==, blank);
      g_assert_cmpint (bw_block_box_in (blank), ==, blank + 4);
      g_assert_cmpint (bw_block_box_out (blank + 4), ==, blank);
    }
}

static void
test_marks (void)
{
  for (int state = 0; state < BW_N_STATES; state++)
    for (guint mark = 0; mark <= BW_MAX_MARK; mark++)
      {
        BwBlock blocks[] = { bw_block_mark (state, mark),
                             bw_block_mark (bw_block_mark (state, BW_MAX_MARK), mark) };

        g_assert_cmpint (blocks[0], ==, blocks[1]);
        g_assert_cmpuint (bw_block_mark_value (blocks[0]), ==, mark);
        g_assert_cmpint (bw_block_state (blocks[0]), ==, state);
        bw_block_clean_all_marks (blocks, 2);
        g_assert_cmpint (blocks[0], ==, state);
        g_assert_cmpint (blocks[1], ==, state);
      }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/block/auto-slot-correction", test_auto_slot_correction);
  g_test_add_func ("/boxes/block/every-byte", test_every_byte);
  g_test_add_func ("/boxes/block/from-character", test_from_character);
  g_test_add_func ("/boxes/block/in-and-out", test_in_and_out);
  g_test_add_func ("/boxes/block/marks", test_marks);
  return g_test_run ();
}
