/* Bidirectional search: pushes from the start and pulls from the end, until the two meet or one has
 * nowhere to go. See en-academic.com/dic.nsf/enwiki/1490490. Its solutions need not be short. The
 * unguided variant is quick on small levels. The guided variant also uses a packing plan, several
 * orders of positions (ranking.h), and the tests of deep-check.h.
 *
 * Why either side running dry is a proof: each side queues every new position that is not lost, and
 * when it reaches a position of the other side, the search ends with a solution. If there is a
 * solution, one survives the pruning of pushes (successors.c) and leads to an end, so the pushing
 * side cannot run dry first. The pulling side discards only positions that the start cannot lead
 * to, so it can follow any solution backwards, as far as the start.
 *
 * Preconditions: the ends, one for each region that the man may finish in, and the start are all in
 * the transposition table before either side moves. The work counter is unspent, which race.c
 * checks. No pull reaches the start of a level that starts solved, since that start is a special
 * node. But begin() expands it with no corral pruned, so the pulling side meets a position one push
 * later. */
#include "solver/bound/lower-bound.h"
#include "solver/deadlock/deep-check.h"
#include "solver/fess/planner.h"
#include "solver/queue.h"
#include "solver/search.h"
#include "solver/search/ranking.h"
#include "solver/state/successors.h"
#include "solver/state/transposition-table.h"

enum
{
  /* The unguided key is the bound times this weight, plus the pushes so far. By the bound alone,
   * the search would get stuck among the positions that follow one bad push. */
  BOUND_WEIGHT = 4,
  PLANNING_WORK = 500000, /* for each side */
  LIFT_PERCENT = 25,
  /* A node's tag has its BwWay in bit 0, then this flag, and above that its number of box
   * changes. */
  EXPANDED = 1 << 1,
  CHANGE = 1 << 2
};

typedef struct
{
  BwWay way;
  BwPosition *position;
  BwLowerBound *bound;
  BwRanking ranking;
  BwQueue queues[BW_N_ORDERS];
  gsize waiting;
  guint turn;
} Side;

/* A node's cost is its pushes. */
typedef struct
{
  BwSolverSearch search;
  const BwPuzzle *puzzle;
  const BwPatterns *patterns;
  BwTranspositions table;
  Side sides[BW_N_WAYS];
  gboolean is_guided;
  BwDeepCheck *deep_check; /* if it is guided */
} Bidirectional;

static void
join (Bidirectional *self, BwNodeId pushed, BwNodeId pulled)
{
  BwPush link = bw_transpositions_push_between (&self->table, pushed, pulled);

  self->search.pushes = bw_transpositions_trace (&self->table, pushed);
  g_array_append_val (self->search.pushes, link);
  bw_transpositions_trace_back (&self->table, pulled, self->search.pushes);
}

static inline void
enqueue (Bidirectional *self, Side *side, BwNodeId id, const int terms[BW_N_TERMS])
{
  side->waiting++;
  if (!self->is_guided)
    bw_queue_add (side->queues, &self->search.counter,
                  (guint64) terms[BW_TERM_BOUND] * BOUND_WEIGHT
                      + bw_transpositions_node (&self->table, id)->cost,
                  id);
  for (int order = 0; self->is_guided && order < BW_N_ORDERS; order++)
    bw_queue_add (&side->queues[order], &self->search.counter, bw_ranking_key (order, terms), id);
}

static void
follow (Bidirectional *self, Side *side, BwNodeId parent, BwPush push, gboolean is_change,
        int corrals)
{
  int to = bw_push_end (self->puzzle, push);
  int man = bw_position_try (side->position, push);
  gboolean is_new = FALSE;
  BwNodeId id =
      man < 0 ? BW_NO_NODE
              : bw_transpositions_put (&self->table, side->position->next_boxes, man, &is_new);

  bw_work_counter_spend (&self->search.counter,
                         10 + 2 * self->puzzle->grid.words
                             + is_new * MIN (self->puzzle->n_boxes, 200) * 2);
  if (id == BW_NO_NODE)
    return;

  BwNode *node = bw_transpositions_node (&self->table, id);

  if (!is_new)
    {
      if (node->tag % BW_N_WAYS != side->way)
        join (self, side->way == BW_PUSHING ? parent : id, side->way == BW_PUSHING ? id : parent);
      return;
    }

  const BwNode *before = bw_transpositions_node (&self->table, parent);

  *node = (BwNode){ parent, man, before->cost + 1, before->tag - EXPANDED + is_change * CHANGE };
  if (bw_patterns_match (self->patterns, side->way, node->boxes, man, to))
    return;

  int terms[BW_N_TERMS] = { [BW_TERM_BOUND] = bw_lower_bound_try (side->bound, push.cell, to, man),
                            [BW_TERM_CHANGES] = (int) (node->tag / CHANGE),
                            [BW_TERM_CORRALS] = corrals };

  if (terms[BW_TERM_BOUND] == BW_INFINITE_BOUND)
    return;
  if (self->is_guided)
    {
      bw_ranking_measure (&side->ranking, side->position, terms);
      bw_work_counter_spend (&self->search.counter, 35);
    }
  enqueue (self, side, id, terms);
}

static gboolean
goes_on (const Bidirectional *self)
{
  return !self->search.pushes && !self->search.counter.is_spent;
}

static void
expand (Bidirectional *self, Side *side, BwNodeId id)
{
  BwNode *node = bw_transpositions_node (&self->table, id);
  BwPosition *position = side->position;
  BwBitGrid grid = position->grid;
  int man = node->man ? (int) node->man : self->puzzle->man;
  int last = self->is_guided ? bw_transpositions_moved_to (&self->table, id) : -1;
  int corrals = 0;

  node->tag |= EXPANDED;
  if (self->is_guided && side->way == BW_PUSHING && last >= 0
      && bw_deep_check_is_lost (self->deep_check, node->boxes, man, last))
    return;
  bw_position_set (position, node->boxes, man);
  bw_lower_bound_set (side->bound, node->boxes, man);
  bw_work_counter_spend (&self->search.counter, 15 * grid.words + 6 * self->puzzle->n_boxes);
  if (self->is_guided)
    {
      bw_cells_subtract (grid, position->fence, position->open, position->reach);
      corrals = bw_cells_count_regions (grid, position->fence, position->unseen, position->zone);
    }
  bw_position_list (position);
  for (int i = 0; i < position->n_pushes && goes_on (self); i++)
    follow (self, side, id, position->pushes[i], position->pushes[i].cell != last, corrals);
}

/* The man may end in any region. */
static void
add_ends (Bidirectional *self)
{
  const BwPuzzle *puzzle = self->puzzle;
  BwWorkCounter *counter = &self->search.counter;
  g_autoptr (GArray) men = bw_puzzle_list_men (puzzle, BW_PULLING, counter);

  for (guint i = 0; i < men->len && bw_work_counter_spend (counter, 2 * puzzle->grid.words); i++)
    {
      gboolean is_new = FALSE;
      BwNodeId id =
          bw_transpositions_put (&self->table, puzzle->slots, g_array_index (men, int, i), &is_new);

      if (id == BW_NO_NODE)
        return;
      bw_transpositions_node (&self->table, id)->tag = BW_PULLING;
      enqueue (self, &self->sides[BW_PULLING], id, (const int[BW_N_TERMS]){ 0 });
    }
}

static void
make_plan (Bidirectional *self, Side *side)
{
  BwWorkCounter *counter = &self->search.counter;
  guint64 end = counter->work + PLANNING_WORK;
  BwPlanner *planner = bw_planner_new (self->puzzle, side->way, LIFT_PERCENT, counter);

  while (counter->work < end && !counter->is_spent && bw_planner_step (planner))
    continue;
  bw_ranking_init (&side->ranking, self->puzzle, bw_planner_dup_plan (planner));
  bw_planner_free (planner);
}

static void
begin (Bidirectional *self)
{
  const BwPuzzle *puzzle = self->puzzle;
  gboolean is_new = FALSE;
  int man = bw_position_set (self->sides[BW_PUSHING].position, puzzle->start, puzzle->man);

  for (Side *side = self->sides; self->is_guided && side < self->sides + BW_N_WAYS; side++)
    make_plan (self, side);
  add_ends (self);

  /* A start that is already solved must not equal an end, so it is stored with the man on cell
   * 0. */
  BwNodeId start = bw_transpositions_put (&self->table, puzzle->start,
                                          bw_puzzle_starts_solved (puzzle) ? 0 : man, &is_new);

  if (goes_on (self))
    expand (self, &self->sides[BW_PUSHING], start);
}

static BwNodeId
take (Bidirectional *self, Side *side)
{
  BwQueue *queue = &side->queues[self->is_guided ? side->turn++ % BW_N_ORDERS : 0];
  BwNodeId id = bw_queue_take (queue).item;

  while (bw_transpositions_node (&self->table, id)->tag & EXPANDED)
    {
      id = bw_queue_take (queue).item;
      self->search.counter.work += 10;
    }
  side->waiting--;
  return id;
}

static BwOutcome
step (BwSolverSearch *search)
{
  Bidirectional *self = (Bidirectional *) search;
  Side *pushing = &self->sides[BW_PUSHING];
  Side *pulling = &self->sides[BW_PULLING];
  /* Expand the side with fewer waiting positions, since it is the likelier to run out. */
  Side *side = pushing->waiting <= pulling->waiting ? pushing : pulling;

  if (self->table.count == 0)
    begin (self);
  else
    expand (self, side, take (self, side));
  if (search->pushes)
    return BW_FOUND;
  return pushing->waiting && pulling->waiting ? BW_RUNNING : BW_EXHAUSTED;
}

static void
clear_search (BwSolverSearch *search)
{
  Bidirectional *self = (Bidirectional *) search;

  for (Side *side = self->sides; side < self->sides + BW_N_WAYS; side++)
    {
      bw_position_free (side->position);
      bw_lower_bound_free (side->bound);
      for (int order = 0; order < BW_N_ORDERS; order++)
        g_free (side->queues[order].heap);
      bw_ranking_clear (&side->ranking);
    }
  g_clear_pointer (&self->deep_check, bw_deep_check_free);
  bw_transpositions_clear (&self->table);
}

BwSolverSearch *
bw_bidirectional_search_new (const BwTask *task, guint variant)
{
  const BwPuzzle *puzzle = task->puzzle;
  Bidirectional *self = g_new (Bidirectional, 1);

  *self = (Bidirectional){ .search = { step, clear_search, { task->budget } },
                           .puzzle = puzzle,
                           .patterns = task->patterns,
                           .table = bw_transpositions_new (puzzle->grid, &self->search.counter),
                           .is_guided = variant == BW_GUIDED,
                           .deep_check = variant == BW_GUIDED
                                             ? bw_deep_check_new (task, &self->search.counter)
                                             : NULL };
  for (BwWay way = 0; way < BW_N_WAYS; way++)
    self->sides[way] =
        (Side){ way, bw_position_new (puzzle, way), bw_lower_bound_new (puzzle, way) };
  return &self->search;
}
