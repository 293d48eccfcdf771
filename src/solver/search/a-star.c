/* A* for the fewest pushes or moves, with the matching lower bound (Junghanns and Schaeffer, 2001).
 *
 * Why its solution is a shortest one: some shortest solution survives the pruning (successors.c).
 * Until that has been followed to its end, one of its positions waits in the queue with its least
 * cost. The bound never overestimates (lower-bound.c), and each push is a move, so by either
 * measure that position's key is at most the shortest length. A solved position counts only when it
 * is taken from the queue, so a longer solution cannot come first. For the same reason, the least
 * key is a lower bound, and an empty queue proves that there is no solution.
 *
 * Preconditions: the bound need not be consistent, so a position is queued again whenever a cheaper
 * way to it turns up. For moves, a position has the man's exact cell, and corrals are not pruned.
 * Once the work counter is spent, positions may have been lost, and nothing is concluded. A
 * solution needs a push, so the start is a special node that never counts as solved. */
#include "solver/bound/lower-bound.h"
#include "solver/queue.h"
#include "solver/search.h"
#include "solver/state/successors.h"
#include "solver/state/transposition-table.h"

enum
{
  KEY_SHIFT = 32
};

/* A node's cost is its pushes or moves so far, and its tag is its lower bound. */
typedef struct
{
  BwSolverSearch search;
  const BwTask *task;
  const BwPuzzle *puzzle;
  gboolean counts_moves;
  BwTranspositions table;
  BwQueue queue;
  BwPosition *position;
  BwLowerBound *bound;
  int *walks, *trail; /* the man's distance to each cell, and the queue that finds them */
} AStar;

static void
measure_walks (AStar *self, int man)
{
  BwBits *left = self->position->unseen;
  int count = 0;

  bw_cells_copy (self->puzzle->grid, left, self->position->reach);
  bw_bits_remove (left, man);
  self->walks[man] = 0;
  self->trail[count++] = man;
  for (int i = 0; i < count; i++)
    for (guint sides = bw_cells_sides (self->puzzle->grid, left, self->trail[i]); sides;
         sides &= sides - 1)
      {
        int cell = self->trail[i] + self->puzzle->step[__builtin_ctz (sides)];

        bw_bits_remove (left, cell);
        self->walks[cell] = self->walks[self->trail[i]] + 1;
        self->trail[count++] = cell;
      }
  bw_work_counter_spend (&self->search.counter, count);
}

/* Among equal sums, the one nearest to the end comes first. */
static guint64
key_of (const BwNode *node)
{
  return ((guint64) node->cost + node->tag) << KEY_SHIFT | node->tag;
}

static void
follow (AStar *self, BwNodeId parent, BwPush push)
{
  int step = self->puzzle->step[push.direction];
  int man = bw_position_try (self->position, push);
  gboolean is_new = FALSE;
  BwNodeId id = man < 0 ? BW_NO_NODE
                        : bw_transpositions_put (&self->table, self->position->next_boxes,
                                                 self->counts_moves ? push.cell : man, &is_new);

  bw_work_counter_spend (&self->search.counter,
                         6 + 2 * self->puzzle->grid.words
                             + is_new * MIN (self->puzzle->n_boxes, 200) * 2);
  if (id == BW_NO_NODE)
    return;

  BwNode *node = bw_transpositions_node (&self->table, id);
  guint32 cost = bw_transpositions_node (&self->table, parent)->cost + 1
                 + (self->counts_moves ? self->walks[push.cell - step] : 0);

  if (is_new)
    node->tag =
        bw_patterns_match (self->task->patterns, BW_PUSHING, node->boxes, man, push.cell + step)
            ? BW_INFINITE_BOUND
            : bw_lower_bound_try (self->bound, push.cell, push.cell + step, man);
  else if (cost >= node->cost)
    return;
  node->cost = cost;
  node->parent = parent;
  if (node->tag != BW_INFINITE_BOUND)
    bw_queue_add (&self->queue, &self->search.counter, key_of (node), id);
}

static void
expand (AStar *self, BwNodeId id)
{
  const BwNode *node = bw_transpositions_node (&self->table, id);
  int man = node->man ? (int) node->man : self->puzzle->man;

  bw_position_set (self->position, node->boxes, man);
  bw_lower_bound_set (self->bound, node->boxes, man);
  bw_work_counter_spend (&self->search.counter,
                         10 * self->puzzle->grid.words + 4 * self->puzzle->n_boxes);
  /* Opening a corral first may cost moves. */
  if (self->counts_moves)
    {
      bw_position_list_all (self->position);
      measure_walks (self, man);
    }
  else
    bw_position_list (self->position);
  for (int i = 0; i < self->position->n_pushes && !self->search.counter.is_spent; i++)
    follow (self, id, self->position->pushes[i]);
}

static BwOutcome
step (BwSolverSearch *search)
{
  AStar *self = (AStar *) search;
  gboolean is_new = FALSE;

  /* The start has the man on cell 0, so that a level that starts solved can come back to it. */
  if (self->table.count == 0
      && bw_transpositions_put (&self->table, self->puzzle->start, 0, &is_new) == 0)
    expand (self, 0);
  if (self->queue.count == 0 || search->counter.is_spent)
    return BW_EXHAUSTED;

  BwQueueEntry next = bw_queue_take (&self->queue);
  const BwNode *node = bw_transpositions_node (&self->table, next.item);

  if (next.key != key_of (node))
    return BW_RUNNING;
  if (!self->counts_moves)
    bw_push_bounds_raise (self->task->push_bounds, next.key >> KEY_SHIFT);
  if (node->tag == 0)
    {
      search->pushes = bw_transpositions_trace (&self->table, next.item);
      return BW_FOUND;
    }
  expand (self, next.item);
  return BW_RUNNING;
}

static void
clear_search (BwSolverSearch *search)
{
  AStar *self = (AStar *) search;

  bw_position_free (self->position);
  bw_lower_bound_free (self->bound);
  bw_transpositions_clear (&self->table);
  g_free (self->queue.heap);
  g_free (self->walks);
  g_free (self->trail);
}

BwSolverSearch *
bw_a_star_search_new (const BwTask *task, guint variant)
{
  const BwPuzzle *puzzle = task->puzzle;
  AStar *self = g_new (AStar, 1);

  *self = (AStar){ .search = { step, clear_search, { task->budget } },
                   .task = task,
                   .puzzle = puzzle,
                   .counts_moves = variant == BW_AIM_FEWEST_MOVES,
                   .table = bw_transpositions_new (puzzle->grid, &self->search.counter),
                   .position = bw_position_new (puzzle, BW_PUSHING),
                   .bound = bw_lower_bound_new (puzzle, BW_PUSHING),
                   .walks = g_new (int, puzzle->size),
                   .trail = g_new (int, puzzle->size) };
  return &self->search;
}
