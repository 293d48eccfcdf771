#include "core/kinds/merge-level.h"
#include "support/support.h"

#define PROJECT(attributes, content)                                                               \
  "<boxwright version='1'><level kind='merge' " attributes "><row>1 1</row><row>2 0</row>" content \
  "</level></boxwright>"

static void
test_bad_saves (void)
{
  static const char *const cases[][2] = {
    { PROJECT ("top='4'", "<game score='-10'><row>0 2</row><row>2 0</row></game>"),
      "-10 is negative" },
    { PROJECT ("top='4'", "<game score='15'><row>0 2</row><row>2 0</row></game>"),
      "15 is no multiple of 10" },
    { PROJECT ("top='4'", "<game score='10'><row>0 5</row><row>2 0</row></game>"),
      "has the level 5" },
    { PROJECT ("top='4'", "<game score='10'><row>0 -1</row><row>2 0</row></game>"), "“-1”" },
    { PROJECT ("top='4'", "<game score='10'><row>0 2</row></game>"), "does not fit" },
    { PROJECT ("top='1'", ""), "item of level 2" },
    { PROJECT ("top='31'", ""), "1 to 30" },
    { PROJECT ("top='4' goal-level='2' goal-score='10'", ""), "one goal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (bw_load_data (cases[i][0], strlen (cases[i][0]), "a.boxw", NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_other_formats_report_the_loss (void)
{
  g_autoptr (BwLoaded) board = load_text (PROJECT ("top='4' goal-level='3'", ""), "a.boxw");
  g_autoptr (BwCollection) boxes = collection_from ("(x+");
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (boxes);
  g_autoptr (BwCollection) both = bw_collection_insert (board->collection, 1, levels, NULL);

  for (const BwFormat *const *format = bw_formats + 1; *format; format++)
    {
      g_autoptr (BwCollection) kept = through (both, *format);

      g_assert_true (bw_format_losses (*format, both) & BW_LOSS_MERGE_BOARDS);
      g_assert_cmpuint (bw_collection_size (kept), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/merge/level/bad-saves", test_bad_saves);
  g_test_add_func ("/merge/level/other-formats-report-the-loss",
                   test_other_formats_report_the_loss);
  return g_test_run ();
}
