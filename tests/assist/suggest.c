#include "assist/suggest.h"

#include "assist/trial.h"
#include "support/solving.h"

static const BwSolveOptions limits = { .threads = 2, .work = 1500000 };

static int
fewest_pushes (const BwMap *map)
{
  return exhaustive_counts_match (map) ? exhaustive_fewest (map, BW_BY_PUSHES) : NO_SOLUTION;
}

/* Asks with a fifth of the cells locked, and checks what must hold of every suggestion. */
static GPtrArray *
suggest (GRand *rand, const BwMap *map, BwSuggestion suggestion)
{
  g_autofree guint8 *locked = g_malloc0 (bw_map_area (map));
  g_autoptr (BwField) before = bw_field_new (map);

  for (int i = 0; rand && i < bw_map_area (map); i++)
    locked[i] = g_rand_double (rand) < 0.2;

  GPtrArray *variants = bw_suggest (map, &(BwRequest){ suggestion, locked, 4 }, &limits);

  g_assert_cmpuint (variants->len, <=, 4);
  for (guint v = 0; v < variants->len; v++)
    {
      const BwVariant *variant = variants->pdata[v];
      g_autoptr (BwGame) game = bw_game_new (variant->map);

      g_assert_false (bw_edit_strands (before, game->field));
      g_assert_cmpuint (bw_game_play (game, variant->line), ==, variant->moves);
      g_assert_true (bw_game_is_solved (game));
      g_assert_cmpuint (game->pushes, ==, variant->pushes);
      if (variant->optimal)
        g_assert_cmpint (fewest_pushes (variant->map), ==, variant->pushes);
      for (int i = 0; i < bw_map_area (map); i++)
        g_assert_true (!locked[i] || map->cells[i] == variant->map->cells[i]);
      for (guint other = 0; other < v; other++)
        g_assert_false (bw_map_equal (variant->map, ((BwVariant *) variants->pdata[other])->map));
    }
  return variants;
}

static const BwVariant *
best (const GPtrArray *variants)
{
  g_assert_cmpuint (variants->len, >, 0);
  return variants->pdata[0];
}

static void
test_random_levels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  guint found[BW_SUGGEST_TIGHTER + 1] = { 0 };

  for (int round = 0; round < 80; round++)
    {
      BwSuggestion suggestion = round % G_N_ELEMENTS (found);
      g_autoptr (BwMap) map =
          (suggestion == BW_SUGGEST_REPAIR ? random_puzzle : pulled_puzzle) (rand, 7, 6, 2);
      g_autoptr (GPtrArray) variants = suggest (rand, map, suggestion);
      int before = fewest_pushes (map);

      found[suggestion] += variants->len > 0;
      for (guint i = 0; i < variants->len; i++)
        {
          const BwVariant *variant = variants->pdata[i];

          if (suggestion == BW_SUGGEST_HARDER)
            g_assert_true ((int) variant->pushes > before
                           && variant->pushes <= best (variants)->pushes && variant->edits <= 4);
          if (suggestion == BW_SUGGEST_TIGHTER)
            g_assert_cmpint (variant->pushes, ==, before);
          if (suggestion == BW_SUGGEST_REPAIR)
            g_assert_cmpint (before, ==, NO_SOLUTION);
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (found); i++)
    g_assert_cmpuint (found[i], >=, 10);
}

static void
test_tighten (void)
{
  g_autoptr (BwMap) map = map_from ("#######|#-----#|#(x-+-#|#######");
  g_autoptr (GPtrArray) variants = suggest (NULL, map, BW_SUGGEST_TIGHTER);

  assert_map (best (variants)->map, "#######|#######|#(x-+##|#######");
}

static void
test_farthest (void)
{
  g_autoptr (BwMap) map = map_from ("########|#--(-x+#|########");
  g_autoptr (GPtrArray) variants = suggest (NULL, map, BW_SUGGEST_FARTHEST);

  assert_map (best (variants)->map, "########|#(x---+#|########");
}

static void
test_farthest_of_a_large_level (void)
{
  g_autoptr (BwMap) map = long_puzzle (2);
  g_autoptr (GPtrArray) variants = bw_suggest (map, &(BwRequest){ BW_SUGGEST_FARTHEST, NULL, 2 },
                                               &(BwSolveOptions){ .work = 8000000 });
  g_autoptr (BwGame) game = bw_game_new (best (variants)->map);

  bw_game_play (game, best (variants)->line);
  g_assert_true (bw_game_is_solved (game));
  g_assert_cmpuint (game->pushes, >, 20);
}

static void
test_repairs_of_faults (void)
{
  static const struct
  {
    const char *rows;
    guint edits;
  } drafts[] = {
    { "######|#x---#|#(-+-#|######", 1 },
    { "######|#-x-+#|######", 1 },
    { "######|#(---#|######", 2 },
    { "#######|#(x-+(#|#######", 1 },
    { "########|#------#|#(x-x--#|#------#|########", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (drafts); i++)
    {
      g_autoptr (BwMap) map = map_from (drafts[i].rows);
      g_autoptr (GPtrArray) variants = suggest (NULL, map, BW_SUGGEST_REPAIR);

      g_assert_cmpuint (best (variants)->edits, ==, drafts[i].edits);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/assist/suggest/random-levels", test_random_levels);
  g_test_add_func ("/assist/suggest/tighten", test_tighten);
  g_test_add_func ("/assist/suggest/farthest", test_farthest);
  g_test_add_func ("/assist/suggest/farthest-of-a-large-level", test_farthest_of_a_large_level);
  g_test_add_func ("/assist/suggest/repairs-of-faults", test_repairs_of_faults);
  return g_test_run ();
}
