#include "support/support.h"

static char *
describe (const char *rows)
{
  g_autoptr (BwLevel) level = level_from (rows);
  g_autoptr (BwCheckResult) checks = level->kind->check (level);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < checks->problems->len; i++)
    {
      const BwProblem *problem = &g_array_index (checks->problems, BwProblem, i);

      g_string_append_printf (text, " %s%s", problem->code,
                              problem->severity == BW_SEVERITY_ERROR ? "!" : "");
      for (guint j = 0; j < problem->cells->len; j++)
        g_string_append_printf (text, " %d,%d", bw_points_get (problem->cells, j).x,
                                bw_points_get (problem->cells, j).y);
    }
  return g_strchug (g_string_free (text, FALSE));
}

static void
test_codes_and_cells (void)
{
  static const char *const cases[][2] = {
    { "#####|#(x+#|#####", "" },
    { "%%%%%|%(x+%|%%%%%", "" },
    { "#####|#-x+#|#####", "no-man!" },
    { "######|#(x+(#|######", "many-men! 1,1 4,1" },
    { "####|#(-#|####", "no-box!" },
    { "######|#(x++#|######", "count-mismatch! 3,1 4,1" },
    { "#####|#(+x#|#####", "dead-box! 3,1" },
    { "######|#-x--#|#(--+#|######", "dead-box! 2,1" },
    { "#######|#-xx++#|#(----#|#######", "dead-box! 2,1 3,1" },
    { "######|#-xX+#|#(---#|######", "dead-box! 2,1" },
    { "######|#-x-+#|#(x-+#|#----#|######", "" },
    { "#####|-(x+#|#####", "open-edge 0,1" },
    { "#####x|#(x+#+|#####X", "stranded 5,0 5,1" },
    { "#####|#(X-#|#####", "starts-solved 2,1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = describe (cases[i][0]);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

static void
test_decoration_is_not_counted (void)
{
  g_autoptr (BwLevel) level = level_from ("#####x|#(x+#X|#####-");

  g_assert_cmpuint (level->kind->count_pieces (level), ==, 1);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/check/codes-and-cells", test_codes_and_cells);
  g_test_add_func ("/boxes/check/decoration-is-not-counted", test_decoration_is_not_counted);
  return g_test_run ();
}
