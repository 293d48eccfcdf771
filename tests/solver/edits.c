/* What a designer's edit calls for at real size: mending, refuting by subsets, and bounds. */
#include "boxes/block.h"
#include "support/solving.h"

enum
{
  WORK = 3000000
};

typedef enum
{
  ADD_WALL,
  MOVE_BOX,
  MOVE_SLOT,
  MOVE_MAN,
  ADD_PAIR,
  REMOVE_PAIR,
  N_EDITS
} Edit;

static const Truth not_known = { NOT_KNOWN, NOT_KNOWN };

/* Turns a cell of one kind into another, if there is one. */
static void
replace (GRand *rand, BwMap *map, BwBlock old, BwBlock fresh)
{
  while (memchr (map->cells, old, bw_map_area (map)))
    {
      BwBlock *cell = &map->cells[g_rand_int_range (rand, 0, bw_map_area (map))];

      if (*cell == old)
        {
          *cell = fresh;
          return;
        }
    }
}

static BwMap *
make_edit (GRand *rand, const BwMap *before, Edit edit)
{
  static const BwBlock changes[N_EDITS][4] = {
    [ADD_WALL] = { BW_LAND, BW_WALL, BW_WALL, BW_WALL },
    [MOVE_BOX] = { BW_BOX0, BW_LAND, BW_LAND, BW_BOX0 },
    [MOVE_SLOT] = { BW_SLOT, BW_LAND, BW_LAND, BW_SLOT },
    [MOVE_MAN] = { BW_MAN0, BW_LAND, BW_LAND, BW_MAN0 },
    [ADD_PAIR] = { BW_LAND, BW_BOX0, BW_LAND, BW_SLOT },
    [REMOVE_PAIR] = { BW_BOX0, BW_LAND, BW_SLOT, BW_LAND },
  };
  BwMap *map = bw_map_copy (before);

  replace (rand, map, changes[edit][0], changes[edit][1]);
  replace (rand, map, changes[edit][2], changes[edit][3]);
  return map;
}

/* No search but the mending runs, so each solution here is a mended one. */
static void
test_mending (gconstpointer is_stale)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int solvable[N_EDITS] = { 0 };
  int mended[N_EDITS] = { 0 };

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (BwMap) before = pulled_puzzle (rand, 14, 12, 12);
      g_autoptr (BwAnswer) known = bw_solve (before, &(BwSolveOptions){ .work = WORK });

      for (Edit edit = 0; edit < N_EDITS && known->lurd; edit++)
        {
          g_autoptr (BwMap) map = make_edit (rand, before, edit);
          g_autoptr (BwAnswer) cold = bw_solve (map, &(BwSolveOptions){ .work = WORK });
          BwSolveOptions options = { .work = WORK, .searches = BW_SEARCH_MENDING };

          if (!cold->lurd)
            continue;
          /* Put a useless earlier solution first. */
          options.earlier[0] = (BwEarlier){ map, "R" };
          options.earlier[1] = (BwEarlier){ is_stale ? map : before, known->lurd };

          g_autoptr (BwAnswer) answer = solve_checked (map, &options, not_known);

          solvable[edit]++;
          mended[edit] += answer->lurd != NULL;
        }
    }
  for (Edit edit = 0; edit < N_EDITS; edit++)
    {
      g_test_message ("edit %d: %d of %d", edit, mended[edit], solvable[edit]);
      g_assert_cmpint (solvable[edit], >, 1);
      g_assert_cmpint (mended[edit], >=, solvable[edit] * 9 / 10);
    }
}

/* The only search allowed finds no solutions, so the solution must come from fitting the stale
 * one. */
static void
test_stale_solution_is_fitted (void)
{
  g_autoptr (BwMap) map = map_from ("--------|--------|--+--x--|--+-x---|-------(");
  BwSolveOptions options = { .searches = BW_SEARCH_SUBSETS };

  /* The man began on [6, 1]. */
  options.earlier[0] = (BwEarlier){ map, "dLLLrrdLL" };

  g_autoptr (BwAnswer) answer = solve_checked (map, &options, not_known);

  g_assert_cmpint (answer->verdict, ==, BW_VERDICT_SOLVABLE);
  g_assert_cmpuint (answer->pushes, ==, 5);
}

/* Below a hall whose twenty boxes no complete search gets through. */
static BwMap *
put_below_hall (const char *rows)
{
  g_autoptr (BwMap) hall = long_puzzle (4);
  g_autoptr (BwMap) part = map_from (rows);
  BwMap *map = bw_map_reframe (hall, (BwRect){ 0, 0, hall->width, hall->height + part->height });

  for (int i = 0; i < bw_map_area (part); i++)
    bw_map_set (map, bw_point_add (bw_map_point (part, i), (BwPoint){ 15, hall->height }),
                part->cells[i]);
  return map;
}

static void
assert_refuted (const char *rows, const char *reason, guint count, BwBlock block)
{
  g_autoptr (BwMap) map = put_below_hall (rows);
  BwSolveOptions options = { .work = WORK, .searches = BW_SEARCH_SUBSETS, .explain = TRUE };

  for (int round = 0; round < 2; round++, options.searches = 0)
    {
      g_autoptr (BwAnswer) answer = bw_solve (map, &options);

      g_assert_cmpint (answer->verdict, ==, BW_VERDICT_UNSOLVABLE);
      g_assert_cmpstr (answer->reason, ==, reason);
      g_assert_cmpuint (answer->cells->len, ==, count);
      for (guint i = 0; i < count; i++)
        {
          BwPoint at = g_array_index (answer->cells, BwPoint, i);

          g_assert_cmpint (bw_map_get (map, at), ==, block);
          g_assert_cmpint (at.y, >, 8);
        }
    }
}

static void
test_closed_diagonal (void)
{
  assert_refuted ("---------|--#x-----|--x-x----|---x-x---|----x#---|---------|-++++++--|---------",
                  "stuck-boxes", 6, BW_BOX0);
}

/* Either slot can be filled, but not both. */
static void
test_room_that_cannot_be_filled (void)
{
  assert_refuted ("-x-x---|-------|###-###|###---#|##+-+-#|##----#|#######", "unfillable-slots", 2,
                  BW_SLOT);
}

static void
note_bound (guint at_least, gpointer bounds)
{
  g_array_append_val (bounds, at_least);
}

static void
test_bound_rises_to_the_fewest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int rises = 0;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, 9, 9, 6);
      g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (guint));
      g_autoptr (BwAnswer) any = bw_solve (map, &(BwSolveOptions){ 0 });
      BwSolveOptions options = { .aim = BW_AIM_FEWEST_PUSHES,
                                 .on_bound = note_bound,
                                 .data = bounds };
      guint last = any->at_least;

      options.earlier[0] = (BwEarlier){ map, any->lurd };

      g_autoptr (BwAnswer) fewest = bw_solve (map, &options);

      for (guint k = 0; k < bounds->len; last = g_array_index (bounds, guint, k++))
        g_assert_cmpuint (g_array_index (bounds, guint, k), >, last);
      if (any->lurd)
        g_assert_cmpuint (last, ==, fewest->pushes);
      rises += (int) bounds->len;
    }
  g_assert_cmpint (rises, >, 10);
}

static void
test_callers_bound_is_kept (void)
{
  g_autoptr (BwMap) map = long_puzzle (4);
  g_autoptr (BwAnswer) first = bw_solve (map, &(BwSolveOptions){ .work = 1 });
  g_autoptr (BwAnswer) second =
      bw_solve (map, &(BwSolveOptions){ .work = 1, .at_least = first->at_least + 2 });

  g_assert_cmpint (first->verdict, ==, BW_VERDICT_UNKNOWN);
  g_assert_cmpuint (first->at_least, ==, 4 * (36 + 32 + 28 + 24 + 20));
  g_assert_cmpuint (second->at_least, ==, first->at_least + 2);
}

static void
test_unproven_only_on_request (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int unproven = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (BwMap) map = pulled_puzzle (rand, 14, 14, 14);
      g_autoptr (BwAnswer) any = bw_solve (map, &(BwSolveOptions){ .work = 1000000 });
      BwSolveOptions options = { .work = 1,
                                 .aim = BW_AIM_FEWEST_PUSHES,
                                 .earlier = { { map, any->lurd } } };
      g_autoptr (BwAnswer) strict = bw_solve (map, &options);

      if (!any->lurd || strict->lurd)
        continue;
      options.takes_unproven = TRUE;

      g_autoptr (BwAnswer) lenient = bw_solve (map, &options);

      g_assert_cmpint (lenient->verdict, ==, BW_VERDICT_SOLVABLE);
      g_assert_cmpuint (lenient->pushes, <=, any->pushes);
      g_assert_false (lenient->optimal);
      unproven++;
    }
  g_assert_cmpint (unproven, >, 10);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_data_func ("/solver/edits/mending", NULL, test_mending);
  g_test_add_data_func ("/solver/edits/mending-stale", "", test_mending);
  g_test_add_func ("/solver/edits/stale-solution-is-fitted", test_stale_solution_is_fitted);
  g_test_add_func ("/solver/edits/closed-diagonal", test_closed_diagonal);
  g_test_add_func ("/solver/edits/room-that-cannot-be-filled", test_room_that_cannot_be_filled);
  g_test_add_func ("/solver/edits/bound-rises-to-the-fewest", test_bound_rises_to_the_fewest);
  g_test_add_func ("/solver/edits/callers-bound-is-kept", test_callers_bound_is_kept);
  g_test_add_func ("/solver/edits/unproven-only-on-request", test_unproven_only_on_request);
  return g_test_run ();
}
