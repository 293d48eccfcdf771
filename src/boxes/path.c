/* A breadth-first search over states, where a state is the box's cell and the side of the box that
 * the man stands on. The floor's biconnected components tell which sides he can walk between, so
 * pushes are counted without searching for any walk. Walks are measured afterwards, and only along
 * the ways with the fewest pushes. */
#include "boxes/path.h"

#include <string.h>

#include "boxes/biconnected.h"

enum
{
  SIDES = BW_N_DIRECTIONS,
  NONE = -1
};

struct BwPaths
{
  int size, step[SIDES];
  int box, man;
  gboolean pulling;
  guint8 *open; /* the floor, with the box lifted */
  BwBiconnected *components;

  int *pushes;           /* for each state, or NONE */
  int *states, n_states; /* those reached, by rising pushes */

  /* Scratch space of measure_walk(). The last walk visited a cell if its `seen` equals `walks`. */
  int *seen, *distance, *queue, walks;
};

/* The length of the shortest walk around `box`, or NONE if there is none within `limit`. */
static int
measure_walk (BwPaths *self, int box, int from, int to, int limit)
{
  int count = 0;

  self->seen[box] = self->seen[to] = ++self->walks;
  self->distance[box] = NONE;
  self->distance[to] = 0;
  self->queue[count++] = to;
  for (int head = 0; head < count && self->seen[from] != self->walks; head++)
    {
      int at = self->queue[head];

      if (self->distance[at] >= limit)
        break;
      for (int d = 0; d < SIDES; d++)
        {
          int next = at + self->step[d];

          if (!self->open[next] || self->seen[next] == self->walks)
            continue;
          self->seen[next] = self->walks;
          self->distance[next] = self->distance[at] + 1;
          self->queue[count++] = next;
        }
    }
  return self->seen[from] == self->walks ? self->distance[from] : NONE;
}

static void
append_walk (BwPaths *self, int box, int from, int to, GString *moves)
{
  BwDirection heading = BW_LEFT;

  for (int left = measure_walk (self, box, from, to, G_MAXINT); left > 0; left--)
    {
      while (self->seen[from + self->step[heading]] != self->walks
             || self->distance[from + self->step[heading]] != left - 1)
        heading = (heading + 1) % SIDES;
      from += self->step[heading];
      g_string_append_c (moves, bw_direction_letter (heading, FALSE));
    }
}

static int
man_in (const BwPaths *self, int state)
{
  return state / SIDES + self->step[state % SIDES];
}

/* The state after the man has gone to `side` and moved the box from there, or NONE. */
static inline int
follow (const BwPaths *self, int state, int side)
{
  int box = state / SIDES;
  int step = self->step[side];

  if (!self->open[box + step] || !self->open[self->pulling ? box + 2 * step : box - step]
      || !bw_biconnected_can_bypass (self->components, box, man_in (self, state), box + step))
    return NONE;
  return (self->pulling ? box + step : box - step) * SIDES + side;
}

static void
reach_state (BwPaths *self, int state, int pushes)
{
  if (state == NONE || self->pushes[state] != NONE)
    return;
  self->pushes[state] = pushes;
  self->states[self->n_states++] = state;
}

static int
measure_approach (BwPaths *self, int state)
{
  return measure_walk (self, self->box, self->man, man_in (self, state), G_MAXINT);
}

static void
count_pushes (BwPaths *self)
{
  memset (self->pushes, NONE, sizeof (int) * SIDES * self->size);
  for (int state = self->box * SIDES; state < (self->box + 1) * SIDES; state++)
    if (self->open[man_in (self, state)] && measure_approach (self, state) != NONE)
      reach_state (self, state, 0);
  for (int head = 0; head < self->n_states; head++)
    for (int side = 0; side < SIDES; side++)
      reach_state (self, follow (self, self->states[head], side),
                   self->pushes[self->states[head]] + 1);
}

BwPaths *
bw_paths_new (const BwField *field, int box, gboolean pulling)
{
  BwPaths *self = g_new (BwPaths, 1);
  gsize size = field->size;

  *self = (BwPaths){ .size = field->size,
                     .box = box,
                     .man = field->man,
                     .pulling = pulling,
                     .open = g_malloc (size),
                     .pushes = g_new (int, size *SIDES),
                     .states = g_new (int, size *SIDES),
                     .seen = g_new0 (int, size),
                     .distance = g_new (int, size),
                     .queue = g_new (int, size) };
  memcpy (self->step, field->step, sizeof self->step);
  for (int i = 0; i < field->size; i++)
    self->open[i] = field->area[i] && (i == box || !bw_block_is_box (field->cells[i]));
  self->components = bw_biconnected_new (field, self->open);
  count_pushes (self);
  return self;
}

void
bw_paths_free (BwPaths *self)
{
  g_free (self->components);
  g_free (self->open);
  g_free (self->pushes);
  g_free (self->states);
  g_free (self->seen);
  g_free (self->distance);
  g_free (self->queue);
  g_free (self);
}

static int
fewest_pushes (const BwPaths *self, int cell)
{
  int fewest = NONE;

  for (int state = cell * SIDES; state < (cell + 1) * SIDES; state++)
    if (self->pushes[state] != NONE && (fewest == NONE || self->pushes[state] < fewest))
      fewest = self->pushes[state];
  return fewest;
}

gboolean
bw_paths_reach (const BwPaths *self, int cell)
{
  return fewest_pushes (self, cell) > 0;
}

/* The man's walk from his side of the box to another, as measure_walk(). */
static int
measure_turn (BwPaths *self, int state, int side, int limit)
{
  int man = man_in (self, state);

  if (side == state % SIDES)
    return 0;
  /* Between adjacent sides, an open corner cell gives a walk of two steps. For opposite sides, the
   * same sum gives the box's own cell. */
  if (man + self->step[side] != state / SIDES && self->open[man + self->step[side]])
    return 2;
  return measure_walk (self, state / SIDES, man, state / SIDES + self->step[side], limit);
}

/* The best way from a state to the target: its moves plus one, so that 0 means no way, and the
 * man's side for the next push. */
typedef struct
{
  int moves, side;
} Way;

static Way
choose_way (BwPaths *self, const Way *ways, int state)
{
  Way best = { 0, 0 };

  /* Straight on comes first: it costs no walk, and bounds the search for the others. */
  for (int turn = 0; turn < SIDES; turn++)
    {
      int side = (state + turn) % SIDES;
      int next = follow (self, state, side);

      if (next == NONE || !ways[next].moves || self->pushes[next] != self->pushes[state] + 1)
        continue;

      int rest = ways[next].moves + 1;
      int limit = best.moves ? best.moves - rest - 1 : G_MAXINT;
      int walk = measure_turn (self, state, side, limit);

      if (walk != NONE && walk <= limit)
        best = (Way){ rest + walk, side };
    }
  return best;
}

static int
choose_start (BwPaths *self, const Way *ways)
{
  int start = NONE;
  int fewest = G_MAXINT;

  for (int state = self->box * SIDES; state < (self->box + 1) * SIDES; state++)
    {
      int moves = ways[state].moves && self->pushes[state] == 0
                      ? ways[state].moves + measure_approach (self, state)
                      : G_MAXINT;

      if (moves < fewest)
        {
          fewest = moves;
          start = state;
        }
    }
  return start;
}

char *
bw_paths_find (BwPaths *self, int target)
{
  int pushes = fewest_pushes (self, target);

  if (pushes <= 0)
    return NULL;

  g_autofree Way *ways = g_new0 (Way, (gsize) self->size * SIDES);
  GString *moves = g_string_new (NULL);

  for (int i = self->n_states - 1; i >= 0; i--)
    {
      int state = self->states[i];

      if (self->pushes[state] < pushes)
        ways[state] = choose_way (self, ways, state);
      else if (self->pushes[state] == pushes && state / SIDES == target)
        ways[state].moves = 1;
    }
  for (int state = choose_start (self, ways), man = self->man; pushes > 0; pushes--)
    {
      BwDirection side = (BwDirection) ways[state].side;

      append_walk (self, state / SIDES, man, state / SIDES + self->step[side], moves);
      g_string_append_c (
          moves, bw_direction_letter (self->pulling ? side : bw_direction_opposite (side), TRUE));
      state = follow (self, state, side);
      man = man_in (self, state);
    }
  return g_string_free (moves, FALSE);
}
