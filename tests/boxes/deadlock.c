#include "boxes/deadlock.h"
#include "boxes/dead.h"
#include "boxes/reverse.h"
#include "support/support.h"

/* `culprits` has the boxes at fault, in reading order. */
static void
assert_deadlock (const char *rows, BwDeadlock expected, const char *culprits)
{
  g_autoptr (BwMap) map = map_from (rows);
  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree guint8 *dead = bw_field_find_dead (field);
  g_autofree guint8 *at_fault = g_malloc0 (field->size);
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_cmpint (bw_field_find_deadlock (field, dead, at_fault), ==, expected);
  for (int i = 0; i < field->size; i++)
    if (at_fault[i])
      g_string_append_printf (found, "[%d,%d]", bw_field_point (field, i).x,
                              bw_field_point (field, i).y);
  g_assert_cmpstr (found->str, ==, culprits);
}

static void
test_dead_cell (void)
{
  assert_deadlock ("x----|--x+-|(--+-|-----", BW_DEADLOCK_DEAD_CELL, "[0,0]");
  assert_deadlock ("X----|--x+-|(----|-----", BW_DEADLOCK_NONE, "");
}

static void
test_frozen (void)
{
  assert_deadlock ("-xX-+-|------|(-x+--|------", BW_DEADLOCK_FROZEN, "[1,0][2,0]");
  assert_deadlock ("-XX---|------|(-x+--|------", BW_DEADLOCK_NONE, "");
  assert_deadlock ("------|-xx++-|-xx++-|(-----", BW_DEADLOCK_FROZEN, "[1,1][2,1][1,2][2,2]");
}

static void
test_no_matching (void)
{
  assert_deadlock ("-x-x-+-|-------|(-x++--|-------", BW_DEADLOCK_NO_MATCHING, "[1,0][3,0]");
  assert_deadlock ("-x-x-++|-------|(-x+---|-------", BW_DEADLOCK_NONE, "");
  /* The frozen pair stands between the box and its slot. */
  assert_deadlock ("-x-XX-+|-------|(------", BW_DEADLOCK_NO_MATCHING, "[1,0]");
}

static void
test_drafts_and_decoration (void)
{
  assert_deadlock ("(-x-x-+", BW_DEADLOCK_NONE, "");
  assert_deadlock ("(x+#x", BW_DEADLOCK_NONE, "");
}

/* Returns the number of positions that it looked at. */
static guint
assert_no_alarm (const BwMap *map, const char *solution)
{
  g_autoptr (BwGame) game = bw_game_new (map);
  g_autofree guint8 *dead = bw_field_find_dead (game->field);
  g_autofree guint8 *at_fault = g_malloc0 (game->field->size);
  guint length = (guint) bw_game_play (game, solution);

  g_assert_true (bw_game_is_solved (game));
  for (guint move = 0; move <= length; move++)
    {
      bw_game_seek (game, move);
      /* A step moves no box, and the verdict rests on the boxes alone. */
      if (move == 0 || g_ascii_isupper (game->lurd->str[move - 1]))
        g_assert_cmpint (bw_field_find_deadlock (game->field, dead, at_fault), ==,
                         BW_DEADLOCK_NONE);
    }
  return game->pushes + 1;
}

static void
test_pulled_levels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint positions = 0;

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (BwMap) map = random_puzzle (rand, 7 + i % 4, 7 + i % 3, 1 + i % 8);
      g_autoptr (BwGame) game = bw_reverse_new (map);

      for (int move = 0; game && move < 300; move++)
        bw_game_pull (game, g_rand_int_range (rand, 0, BW_N_DIRECTIONS), g_rand_boolean (rand));
      if (!game || game->pushes == 0)
        continue;

      g_autoptr (BwMap) start = bw_field_to_map (game->field);
      g_autofree char *solution = bw_reverse_dup_solution (game);

      positions += assert_no_alarm (start, solution);
    }
  g_assert_cmpuint (positions, >, 10000);
}

static void
test_published_solutions (void)
{
  if (skip_without_corpus ())
    return;

  g_autofree char *manifest = corpus_path ("manifest.tsv");
  g_autofree char *text = NULL;
  guint solutions = 0;
  guint positions = 0;

  g_assert_true (g_file_get_contents (manifest, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (char **line = lines + 1; *line; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
      g_autofree char *path = corpus_path (fields[0]);
      g_autoptr (BwLoaded) loaded = load_path (path);

      for (guint i = 0; i < bw_collection_size (loaded->collection); i++)
        {
          const BwLevel *level = bw_collection_get (loaded->collection, i);

          for (guint n = 0; n < level->n_solutions; n++)
            if (level->solutions[n].solves)
              {
                positions += assert_no_alarm (level->map, level->solutions[n].lurd);
                solutions++;
              }
        }
    }
  g_test_message ("%u positions in %u solutions", positions, solutions);
  g_assert_cmpuint (solutions, >=, 295);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/deadlock/dead-cell", test_dead_cell);
  g_test_add_func ("/boxes/deadlock/frozen", test_frozen);
  g_test_add_func ("/boxes/deadlock/no-matching", test_no_matching);
  g_test_add_func ("/boxes/deadlock/drafts-and-decoration", test_drafts_and_decoration);
  g_test_add_func ("/boxes/deadlock/pulled-levels", test_pulled_levels);
  g_test_add_func ("/boxes/deadlock/published-solutions", test_published_solutions);
  return g_test_run ();
}
