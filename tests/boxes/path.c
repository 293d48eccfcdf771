/* Push paths, against a search that tries every move of the man. */
#include "boxes/path.h"
#include "boxes/game.h"
#include "boxes/walk.h"
#include "support/support.h"

/* A push outweighs any walk, so that one number orders by pushes and then by moves. */
enum
{
  PUSH_COST = 1 << 16,
  NEVER = G_MAXINT
};

typedef struct
{
  const BwField *field;
  int first_box;
  int *costs; /* for each cell of the box and each of the man */
  GQueue waiting;
} Search;

static gboolean
is_floor (const Search *search, int cell)
{
  BwBlock block = search->field->cells[cell];

  return cell == search->first_box || bw_block_is_blank (block) || bw_block_is_man (block);
}

static void
offer (Search *search, int box, int man, int cost)
{
  int state = box * search->field->size + man;

  if (!is_floor (search, box) || !is_floor (search, man) || box == man
      || cost >= search->costs[state])
    return;
  search->costs[state] = cost;
  g_queue_push_tail (&search->waiting, GINT_TO_POINTER (state));
}

static int *
try_every_move (const BwField *field, int first_box, gboolean pulling)
{
  int states = field->size * field->size;
  Search search = { field, first_box, g_new (int, states), G_QUEUE_INIT };

  for (int i = 0; i < states; i++)
    search.costs[i] = NEVER;
  offer (&search, first_box, field->man, 0);
  while (!g_queue_is_empty (&search.waiting))
    {
      int state = GPOINTER_TO_INT (g_queue_pop_head (&search.waiting));
      int box = state / field->size;
      int man = state % field->size;

      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int step = field->step[d];

          offer (&search, box, man + step, search.costs[state] + 1);
          if (box == (pulling ? man - step : man + step))
            offer (&search, box + step, man + step, search.costs[state] + 1 + PUSH_COST);
        }
    }
  return search.costs;
}

static int
least (const int *costs, int count)
{
  int cost = NEVER;

  for (int i = 0; i < count; i++)
    cost = MIN (cost, costs[i]);
  return cost;
}

static void
assert_path (const BwMap *map, int box, int target, gboolean pulling, const char *moves, int cost)
{
  g_autoptr (BwField) before = bw_field_new (map);
  g_autoptr (BwGame) game = bw_game_new (map);

  game->pulling = pulling;
  bw_game_play (game, moves);
  g_assert_cmpstr (game->lurd->str, ==, moves);
  g_assert_cmpuint (game->pushes, ==, cost / PUSH_COST);
  g_assert_cmpuint (game->moves, ==, cost % PUSH_COST);
  for (int i = 0; i < before->size; i++)
    g_assert_cmpint (bw_block_is_box (game->field->cells[i]), ==,
                     i == target || (i != box && bw_block_is_box (before->cells[i])));
}

/* Returns the number of cells that the box can go to. */
static guint
compare_box (const BwMap *map, const BwField *field, int box, gboolean pulling)
{
  g_autoptr (BwPaths) paths = bw_paths_new (field, box, pulling);
  g_autofree int *costs = try_every_move (field, box, pulling);
  guint found = 0;

  for (int target = 0; target < field->size; target++)
    {
      int cost = target == box ? NEVER : least (costs + (gsize) target * field->size, field->size);
      g_autofree char *moves = bw_paths_find (paths, target);

      g_assert_cmpint (bw_paths_reach (paths, target), ==, cost != NEVER);
      g_assert_cmpint (moves != NULL, ==, cost != NEVER);
      if (moves)
        assert_path (map, box, target, pulling, moves, cost);
      found += moves != NULL;
    }
  return found;
}

static void
compare_levels (gboolean pulling)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint found = 0;

  for (int i = 0; i < 600; i++)
    {
      /* Every third has open edges, bricks and boxes outside the play area. */
      g_autoptr (BwMap) map =
          i % 3 ? random_puzzle (rand, 7 + i % 5, 7 + i % 4, 1 + i % 7) : random_map (rand, 6);
      g_autoptr (BwField) field = bw_field_new (map);

      for (int box = 0; box < field->size; box++)
        if (bw_block_is_box (field->cells[box]))
          found += compare_box (map, field, box, pulling);
    }
  g_test_message ("%u paths", found);
  g_assert_cmpuint (found, >, 10000);
}

static void
test_pushes (void)
{
  compare_levels (FALSE);
}

static void
test_pulls (void)
{
  compare_levels (TRUE);
}

static void
test_reach_is_where_a_walk_leads (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (BwMap) map = random_puzzle (rand, 9, 8, 8);
      g_autoptr (BwField) field = bw_field_new (map);
      g_autofree guint8 *reach = bw_field_find_reach (field);
      g_autoptr (GString) moves = g_string_new (NULL);

      for (int cell = 0; cell < field->size; cell++)
        if (cell != field->man)
          g_assert_cmpint (reach[cell], ==, bw_field_find_walk (field, cell, moves));
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/boxes/path/pushes", test_pushes);
  g_test_add_func ("/boxes/path/pulls", test_pulls);
  g_test_add_func ("/boxes/path/reach-is-where-a-walk-leads", test_reach_is_where_a_walk_leads);
  return g_test_run ();
}
