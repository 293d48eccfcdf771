#include "assist/comparison.h"

#include "boxes/game.h"
#include "boxes/pushes.h"
#include "boxes/walk.h"

enum
{
  LONGEST_SLIP = 2,
  FEWEST_SAVED = 4,
  SAVED_ONE_IN = 10
};

/* A push, and the position before it. */
typedef struct
{
  BwPlayedPush push;
  guint64 position;
  guint moves; /* the number of moves up to that position */
} Step;

/* Indices of steps that start from the same position. */
typedef struct
{
  guint recorded, found;
} Meeting;

static gboolean
is_cancelled (const atomic_bool *cancel)
{
  return cancel && atomic_load (cancel);
}

static const Step *
step_at (const GArray *steps, guint index)
{
  return &g_array_index (steps, Step, index);
}

/* An FNV-1a hash of where the boxes are, and where the man can walk. */
static guint64
hash_position (const BwField *field)
{
  static const guint64 basis = 0xcbf29ce484222325;
  static const guint64 prime = 0x100000001b3;
  g_autofree guint8 *reach = bw_field_find_reach (field);
  guint64 hash = basis;

  reach[field->man] = 1;
  for (int i = 0; i < field->size; i++)
    hash = (hash ^ (bw_block_is_box (field->cells[i]) ? 2U : reach[i])) * prime;
  return hash;
}

/* From a position to the last of the steps that starts from it. */
static GHashTable *
index_positions (const GArray *steps)
{
  GHashTable *table = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < steps->len; i++)
    g_hash_table_insert (table, (gpointer) &step_at (steps, i)->position, GUINT_TO_POINTER (i));
  return table;
}

/* The index of the last step that starts from the same position as `step`, or 0 if there is
 * none. */
static guint
look_up (GHashTable *positions, const Step *step)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (positions, &step->position));
}

static GArray *
list_steps (const BwMap *map, const char *lurd, const atomic_bool *cancel)
{
  g_autoptr (BwGame) game = bw_game_new (map);
  g_autoptr (GArray) pushes = bw_pushes_new (map, lurd);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));

  bw_game_play (game, lurd);
  for (guint i = 0; i < pushes->len && !is_cancelled (cancel); i++)
    {
      guint moves = i > 0 ? bw_pushes_get (pushes, i - 1).move + 1 : 0;

      bw_game_seek (game, moves);

      Step step = { bw_pushes_get (pushes, i), hash_position (game->field), moves };

      g_array_append_val (steps, step);
    }
  return steps;
}

static GArray *
drop_loops (const GArray *steps)
{
  g_autoptr (GHashTable) positions = index_positions (steps);
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (Step));

  for (guint i = 0; i < steps->len; i++)
    {
      i = look_up (positions, step_at (steps, i));
      g_array_append_vals (kept, step_at (steps, i), 1);
    }
  return kept;
}

/* Counts the pushes that `found` saves, apart from slips. Sets `parting` to the last common
 * position before the first real saving. */
static int
count_saved (const GArray *recorded, const GArray *found, Meeting *parting)
{
  g_autoptr (GHashTable) positions = index_positions (recorded);
  Meeting last = { 0, 0 };
  gboolean has_parted = FALSE;
  int total = 0;

  for (guint i = 1; i <= found->len; i++)
    {
      Meeting next = { i < found->len ? look_up (positions, step_at (found, i)) : recorded->len,
                       i };

      if (next.recorded <= last.recorded)
        continue;

      int saved = (int) (next.recorded - last.recorded) - (int) (next.found - last.found);

      if (saved > LONGEST_SLIP && !has_parted)
        *parting = last;
      has_parted |= saved > LONGEST_SLIP;
      total += saved > LONGEST_SLIP ? saved : MIN (saved, 0);
      last = next;
    }
  return total;
}

static gboolean
make_push (BwGame *game, BwPlayedPush push)
{
  BwField *field = game->field;
  int box = bw_field_index (field, push.box);
  int behind = box - field->step[push.direction];
  g_autoptr (GString) walk = g_string_new (NULL);

  if (!bw_block_is_box (field->cells[box]) || bw_block_is_box (field->cells[behind])
      || !bw_field_find_walk (field, behind, walk))
    return FALSE;
  bw_game_play (game, walk->str);
  return bw_game_move (game, push.direction) == BW_MOVE_PUSH;
}

/* The first step from `start` on that makes `push` and has not been matched in `turns`. Returns the
 * number of steps if there is none. */
static guint
find_twin (const GArray *steps, guint start, const guint *turns, BwPlayedPush push)
{
  guint i = start;

  while (i < steps->len
         && (turns[i] || step_at (steps, i)->push.direction != push.direction
             || !bw_point_equal (step_at (steps, i)->push.box, push.box)))
    i++;
  return i;
}

/* Makes the pushes from `start` on, except those that were matched with the first `shared` recorded
 * pushes. */
static gboolean
make_the_rest (BwGame *game, const GArray *steps, guint start, const guint *turns, guint shared)
{
  for (guint i = start; i < steps->len; i++)
    if ((turns[i] == 0 || turns[i] > shared) && !make_push (game, step_at (steps, i)->push))
      return FALSE;
  return TRUE;
}

/* Builds the shortcut's branch. Pushes can often be made in any order, so after `parting` it keeps
 * making the recorded pushes, as long as `found` has them too and its other pushes still work
 * afterwards. Returns how many recorded pushes it made. */
static guint
follow_recorded (const BwMap *map, const GArray *recorded, const GArray *found, Meeting parting,
                 const atomic_bool *cancel, BwBranch *shortcut)
{
  g_autoptr (BwGame) game = bw_game_new (map);
  /* Each push's place among the recorded ones, from 1. */
  g_autofree guint *turns = g_new0 (guint, found->len);
  g_autofree guint *forks = g_new0 (guint, found->len + 1); /* the moves after each turn */
  guint shared = 0;

  for (guint i = 0; i < parting.found; i++)
    make_push (game, step_at (found, i)->push);
  forks[0] = game->moves;
  while (!is_cancelled (cancel))
    {
      BwPlayedPush push = step_at (recorded, parting.recorded + shared)->push;
      guint twin = find_twin (found, parting.found, turns, push);

      if (twin == found->len || !make_push (game, push))
        break;
      turns[twin] = ++shared;
      forks[shared] = game->moves;
    }
  while (!make_the_rest (game, found, parting.found, turns, shared) && shared > 0
         && !is_cancelled (cancel))
    bw_game_seek (game, forks[--shared]);
  *shortcut = (BwBranch){ g_strndup (game->lurd->str, game->moves), game->pushes, forks[shared] };
  return shared;
}

BwComparison *
bw_comparison_new (const BwMap *map, const char *recorded, const char *found,
                   const atomic_bool *cancel)
{
  g_autoptr (GArray) played = list_steps (map, recorded, cancel);
  g_autoptr (GArray) intended = drop_loops (played);
  g_autoptr (GArray) shorter = list_steps (map, found, cancel);
  Meeting parting = { 0, 0 };
  int saved = count_saved (intended, shorter, &parting);

  if (saved < FEWEST_SAVED || saved * SAVED_ONE_IN < (int) intended->len || is_cancelled (cancel))
    return NULL;

  g_autoptr (BwComparison) self = g_atomic_rc_box_new0 (BwComparison);
  guint shared = follow_recorded (map, intended, shorter, parting, cancel,
                                  &self->branches[BW_BRANCH_SHORTCUT]);

  self->branches[BW_BRANCH_RECORDED] =
      (BwBranch){ g_strdup (recorded), played->len,
                  step_at (intended, parting.recorded + shared)->moves };
  return is_cancelled (cancel) ? NULL : g_steal_pointer (&self);
}

BwComparison *
bw_comparison_ref (const BwComparison *comparison)
{
  return g_atomic_rc_box_acquire ((BwComparison *) comparison);
}

static void
comparison_clear (gpointer data)
{
  BwComparison *self = data;

  for (BwBranchId id = 0; id < BW_N_BRANCHES; id++)
    g_free (self->branches[id].lurd);
}

void
bw_comparison_unref (BwComparison *comparison)
{
  g_atomic_rc_box_release_full (comparison, comparison_clear);
}
