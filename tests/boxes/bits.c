#include "boxes/dead.h"
#include "support/support.h"

/* Marks cells one at a time until nothing changes. */
static void
spread_plainly (const BwField *field, guint8 *reached, gboolean pulling)
{
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (int i = 0; i < field->size; i++)
        for (BwDirection d = 0; reached[i] && d < BW_N_DIRECTIONS; d++)
          {
            int to = i + field->step[d];

            if (!reached[to] && !bw_block_is_solid (field->cells[to])
                && (!pulling || field->area[to + field->step[d]]))
              reached[to] = grew = TRUE;
          }
    }
}

static void
test_floods_agree_with_a_plain_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int width = 1; width < 140; width++)
    {
      g_autoptr (BwMap) map = bw_map_new (width, g_rand_int_range (rand, 1, 20));

      for (int i = 0; i < bw_map_area (map); i++)
        map->cells[i] = g_rand_double (rand) < 0.25 ? BW_WALL : g_rand_double (rand) < 0.03;
      map->cells[g_rand_int_range (rand, 0, bw_map_area (map))] = BW_MAN0;

      g_autoptr (BwField) field = bw_field_new (map);
      g_autofree guint8 *dead = bw_field_find_dead (field);
      g_autofree guint8 *reached = g_malloc0 (field->size);

      reached[field->man] = 1;
      spread_plainly (field, reached, FALSE);
      g_assert_cmpmem (reached, field->size, field->area, field->size);
      for (int i = 0; i < field->size; i++)
        reached[i] &= bw_block_is_slot (field->cells[i]);
      spread_plainly (field, reached, TRUE);
      for (int i = 0; i < field->size; i++)
        g_assert_cmpint (dead[i], ==, field->area[i] && !reached[i]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/bits/floods-agree-with-a-plain-search",
                   test_floods_agree_with_a_plain_search);
  return g_test_run ();
}
