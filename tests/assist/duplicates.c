#include "assist/duplicates.h"

#include "core/collection.h"
#include "support/support.h"

static gboolean
are_alike (const BwLevel *a, const BwLevel *b)
{
  g_autoptr (GBytes) first = bw_level_dup_canonical_form (a);
  g_autoptr (GBytes) second = bw_level_dup_canonical_form (b);

  return g_bytes_equal (first, second);
}

static void
test_all_turns (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (BwMap) map = random_map (rand, 9);
      g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
      g_autoptr (BwLevel) other = bw_level_copy (level);

      for (int j = 0; j < 8; j++)
        {
          g_autoptr (BwMap) turned =
              bw_map_turn (other->map, j == 3 ? BW_FLIP_VERTICAL : BW_TURN_CLOCKWISE);

          bw_level_set_map (other, turned);
          g_assert_true (are_alike (level, other));
        }
    }
}

static void
test_groups (void)
{
  const char *const rows[] = {
    "#######|#(-x-+#|#######",
    "#######|#--x(+#|#######",                 /* the man is in the other region */
    "#######|#-)x--#|#######",                 /* the slot is elsewhere */
    "%#######-|%#-(x-+#x|%#######+|---------", /* decorated */
    "+(x--",                                   /* the second, mirrored and with no walls */
    "#######|#(-x-+#|##-####|#######",         /* more floor */
    "#######|#(-x-+#|#######",
  };
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    g_ptr_array_add (levels, level_from (rows[i]));

  g_autoptr (GPtrArray) groups = bw_find_duplicates (levels, 2, NULL);
  const guint first[] = { 0, 3, 6 };
  const guint second[] = { 1, 4 };

  g_assert_cmpuint (groups->len, ==, 2);

  const GArray *a = groups->pdata[0];
  const GArray *b = groups->pdata[1];

  g_assert_cmpmem (a->data, a->len * sizeof (guint), first, sizeof first);
  g_assert_cmpmem (b->data, b->len * sizeof (guint), second, sizeof second);
}

static void
test_merge_boards (void)
{
  g_autoptr (BwLevel) board = bw_merge_kind.new_level ();
  g_autoptr (BwLevel) other = bw_level_duplicate (board);

  g_assert_true (are_alike (board, other));
  g_assert_true (bw_level_set_setting (other, 0, other->settings[0] + 1, NULL));
  g_assert_false (are_alike (board, other));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/duplicates/all-turns", test_all_turns);
  g_test_add_func ("/assist/duplicates/groups", test_groups);
  g_test_add_func ("/assist/duplicates/merge-boards", test_merge_boards);
  return g_test_run ();
}
