/* Mending: adapts an earlier solution to an edited level. It plays the old pushes for as long as
 * they work, forwards from the start and as pulls from the end, and tries other moves where they
 * fail. It has a solution when the two sides meet.
 *
 * Each position is assigned to the stage of the old solution that it is most like
 * (reference-path.h). A box that stands where that stage has none is a stray. A stray may be taken
 * anywhere by a macro move. Any other box may be pushed once, which makes it a stray. Moves wait in
 * bins by stage and number of strays, with the least weight first. Most turns go to bins with few
 * strays, near the furthest stage that has been reached with so few.
 *
 * It never returns BW_EXHAUSTED, so no verdict rests on the moves that it leaves out. */
#include "solver/bound/lower-bound.h"
#include "solver/deadlock/deep-check.h"
#include "solver/deadlock/freeze.h"
#include "solver/fess/frontier.h"
#include "solver/search.h"
#include "solver/search/reference-path.h"
#include "solver/state/successors.h"

/* These trade staying near the old solution against searching widely. They were chosen on
 * published-more.xsb and on random edits of its levels. */
enum
{
  N_TIERS = 8, /* a tier is a number of strays; the last tier also holds all higher numbers */
  STAGES_PER_BIN = 2,
  NEXT_TIER_PERCENT = 50, /* the chance that a turn passes on to the next tier */
  /* In cells, from the blocked push or the last move. A move weighs one more beyond each
   * distance. */
  NEAR = 2,
  FAR = 5,
  WEIGHT_SHIFT = 32
};

typedef struct
{
  BwWay way;
  BwReferencePath *reference;
  BwPosition *position;
  BwMacroFinder *finder;
  BwLowerBound *bound;
  BwTranspositions table; /* a node's cost is its weight, and its tag is its stage */
  BwQueue *bins;
  int fronts[N_TIERS]; /* the last bin of each tier that has had a move, or -1 */
  gsize waiting;
} Side;

typedef struct
{
  BwSolverSearch search;
  const BwTask *task;
  const BwPuzzle *puzzle;
  const GArray *earlier;
  Side sides[BW_N_WAYS];
  int n_bins; /* in a tier */
  BwDeepCheck *deep_check;
  BwBits *boxes;
  GRand *rand;
} Mending;

static int
roll (Mending *self, int sides)
{
  return (int) ((guint64) g_rand_int (self->rand) * sides >> 32);
}

static int
count_strays (const Mending *self, const Side *side, const BwNode *node)
{
  return self->puzzle->n_boxes
         - bw_cells_count_common (self->puzzle->grid, node->boxes,
                                  bw_reference_path_on_track (side->reference, (int) node->tag));
}

/* Queues a move. A move from a cell to itself is a placeholder: when its turn comes, the moves of
 * its parent are listed. */
static void
put_off (Mending *self, Side *side, BwMacroMove move, int strays, guint weight)
{
  int tier = MIN (strays, N_TIERS - 1);
  int bin = (int) bw_transpositions_node (&side->table, move.parent)->tag / STAGES_PER_BIN;

  if (move.parent >= BW_MOST_PACKED_NODES)
    return;
  side->fronts[tier] = MAX (side->fronts[tier], bin);
  side->waiting++;
  bw_queue_add (&side->bins[tier * self->n_bins + bin], &self->search.counter,
                (guint64) weight << WEIGHT_SHIFT | g_rand_int (self->rand),
                bw_macro_move_pack (move));
}

static void
join (Mending *self, const BwNodeId ends[BW_N_WAYS])
{
  self->search.pushes = bw_push_array_new ();
  for (Side *side = self->sides; side < self->sides + BW_N_WAYS; side++)
    {
      g_autoptr (GArray) half = bw_macro_finder_trace (
          side->finder, &side->table, bw_macro_move_to (&side->table, ends[side->way]));

      g_array_append_vals (self->search.pushes, half->data, half->len);
    }
}

/* Adds a position and returns its node. Returns BW_NO_NODE if the position is known, or if the
 * other side has it too, which completes a solution. */
static BwNodeId
take_in (Mending *self, Side *side, const BwBits *boxes, const BwNode *head)
{
  gboolean is_new = FALSE;
  BwNodeId ends[BW_N_WAYS];
  BwWay other = bw_way_opposite (side->way);
  BwNodeId id = ends[side->way] =
      bw_transpositions_put (&side->table, boxes, (int) head->man, &is_new);

  bw_work_counter_spend (&self->search.counter, 12 + 2 * self->puzzle->grid.words);
  if (!is_new)
    return BW_NO_NODE;
  *bw_transpositions_node (&side->table, id) = *head;
  ends[other] = bw_transpositions_find (&self->sides[other].table, boxes, (int) head->man);
  if (ends[other] == BW_NO_NODE)
    return id;
  join (self, ends);
  return BW_NO_NODE;
}

/* The first old step from `stage` on that has a box to move. */
static int
next_step (const Side *side, const BwBits *boxes, int stage)
{
  while (stage < side->reference->length
         && !bw_bits_has (boxes, side->reference->steps[stage].from))
    stage++;
  return stage;
}

static gboolean
can_make (const Side *side, const BwReferenceStep *step)
{
  const BwPosition *position = side->position;
  int along = position->puzzle->step[step->direction];
  BwDirection behind = bw_side_after (side->way, step->direction);

  return bw_bits_has (position->open, step->to)
         && (position->puzzle->ways[side->way].living_sides[step->to] >> behind & 1)
         && (side->way == BW_PUSHING ? bw_bits_has (position->reach, step->from - along)
                                     : bw_bits_has (position->reach, step->to)
                                           && bw_bits_has (position->open, step->to + along));
}

/* Plays the old steps on from a new node. */
static void
follow_reference (Mending *self, Side *side, BwNodeId id)
{
  BwPosition *position = side->position;

  while (id != BW_NO_NODE
         && bw_work_counter_spend (&self->search.counter, 10 + 6 * position->grid.words))
    {
      const BwNode *node = bw_transpositions_node (&side->table, id);
      int stage = next_step (side, node->boxes, (int) node->tag);
      const BwReferenceStep *step = &side->reference->steps[stage];

      put_off (self, side, (BwMacroMove){ id }, count_strays (self, side, node), node->cost);
      bw_position_set (position, node->boxes, (int) node->man);
      if (stage == side->reference->length || !can_make (side, step))
        return;

      int man = bw_position_try (position, (BwPush){ step->from, step->direction });

      if (man < 0
          || bw_patterns_match (self->task->patterns, side->way, position->next_boxes, man,
                                step->to))
        return;
      id = take_in (self, side, position->next_boxes, &(BwNode){ id, man, node->cost, stage + 1 });
    }
}

static void
list_moves (Mending *self, Side *side, BwNodeId id)
{
  const BwPuzzle *puzzle = self->puzzle;
  BwPosition *position = side->position;
  const BwNode *node = bw_transpositions_node (&side->table, id);
  const BwBits *on_track = bw_reference_path_on_track (side->reference, (int) node->tag);
  int strays = count_strays (self, side, node);
  int stage = next_step (side, node->boxes, (int) node->tag);
  int last = bw_transpositions_moved_to (&side->table, id);
  int trouble = stage < side->reference->length ? side->reference->steps[stage].from : last;

  bw_work_counter_spend (&self->search.counter, 20 * puzzle->grid.words + 10 * puzzle->n_boxes);
  if (bw_lower_bound_set (side->bound, node->boxes, (int) node->man) == BW_INFINITE_BOUND)
    return;
  bw_position_set (position, node->boxes, (int) node->man);
  bw_position_list (position);
  for (int i = 0; i < position->n_pushes; i++)
    {
      int box = position->pushes[i].cell;
      int apart =
          MIN (bw_puzzle_manhattan (puzzle, box, trouble), bw_puzzle_manhattan (puzzle, box, last));
      guint weight = node->cost + (position->n_pushes > 1) * (1 + (apart > NEAR) + (apart > FAR));

      if (bw_bits_has (on_track, box))
        {
          int man = bw_position_try (position, position->pushes[i]);
          int to = box + puzzle->step[position->pushes[i].direction];

          bw_work_counter_spend (&self->search.counter, 10 + 2 * puzzle->grid.words);
          if (man >= 0)
            put_off (self, side, (BwMacroMove){ id, box, to, man }, strays, weight);
        }
      else if (i == 0 || box != position->pushes[i - 1].cell)
        {
          const BwLanding *landings = side->finder->landings;

          bw_macro_finder_explore (side->finder, position->open, box, (int) node->man);
          bw_work_counter_spend (&self->search.counter,
                                 side->finder->work + 5 * side->finder->count);
          for (const BwLanding *at = landings + 1; at < landings + side->finder->count; at++)
            if (at->cell != box && bw_bits_has (on_track, at->cell) && !bw_bits_has (on_track, box))
              put_off (self, side, (BwMacroMove){ id, box, at->cell, at->man }, strays - 1,
                       node->cost);
            else if (at->cell != box)
              put_off (self, side, (BwMacroMove){ id, box, at->cell, at->man }, strays,
                       weight + (at->before > 0) + (at->n_regions > landings->n_regions));
        }
    }
}

static void
make_move (Mending *self, Side *side, BwMacroMove move, guint weight)
{
  const BwNode *parent = bw_transpositions_node (&side->table, move.parent);
  BwBits *boxes = self->boxes;

  bw_cells_copy (self->puzzle->grid, boxes, parent->boxes);
  bw_cells_move (boxes, move.from, move.to);
  bw_work_counter_spend (&self->search.counter, 20);
  if (bw_transpositions_find (&side->table, boxes, move.man) != BW_NO_NODE
      || bw_patterns_match (self->task->patterns, side->way, boxes, move.man, move.to)
      || (side->way == BW_PUSHING
              ? bw_deep_check_is_lost (self->deep_check, boxes, move.man, move.to)
              : bw_freeze_check (side->position, boxes, move.to) == BW_FROZEN_OFF_TARGETS))
    return;

  int stage =
      bw_reference_path_locate (side->reference, boxes, (int) parent->tag, &self->search.counter);

  follow_reference (self, side,
                    take_in (self, side, boxes, &(BwNode){ move.parent, move.man, weight, stage }));
}

/* Draws a bin at random, favouring few strays and late stages. The bin may be empty. */
static BwQueue *
choose_bin (Mending *self, Side *side)
{
  int tier = 0;

  while (side->fronts[tier] < 0)
    tier++;

  int lowest = tier;

  while (tier + 1 < N_TIERS && roll (self, 100) < NEXT_TIER_PERCENT)
    tier++;

  int anchor = lowest + roll (self, tier - lowest + 1);
  int spread = 1 << roll (self, (int) g_bit_storage (self->n_bins) + 1);
  int offset = roll (self, spread);
  int bin = side->fronts[anchor] + (anchor < tier && roll (self, 2) ? offset : -offset);

  return &side->bins[tier * self->n_bins + (bin % self->n_bins + self->n_bins) % self->n_bins];
}

static gboolean
begin (Mending *self)
{
  BwWorkCounter *counter = &self->search.counter;

  for (Side *side = self->sides; side < self->sides + BW_N_WAYS; side++)
    {
      g_autoptr (GArray) men = bw_puzzle_list_men (self->puzzle, side->way, NULL);
      const BwBits *boxes = self->puzzle->ways[side->way].from;

      side->reference = bw_reference_path_new (self->puzzle, side->way, self->earlier, counter);
      if (!side->reference
          || !bw_work_counter_charge (counter, sizeof (BwQueue) * N_TIERS * self->n_bins))
        return FALSE;
      side->bins = g_new0 (BwQueue, (gsize) N_TIERS * self->n_bins);
      for (guint i = 0; i < men->len; i++)
        take_in (self, side, boxes,
                 &(BwNode){ BW_NO_NODE, g_array_index (men, int, i), 0,
                            bw_reference_path_locate (side->reference, boxes, 0, counter) });
    }
  for (Side *side = self->sides; side < self->sides + BW_N_WAYS; side++)
    for (BwNodeId id = 0, roots = side->table.count; id < roots && !self->search.pushes; id++)
      follow_reference (self, side, id);
  return TRUE;
}

static BwOutcome
step (BwSolverSearch *search)
{
  Mending *self = (Mending *) search;
  Side *side = &self->sides[roll (self, BW_N_WAYS)];

  if (!side->reference && !begin (self))
    return BW_GAVE_UP;
  if (search->pushes)
    return BW_FOUND;
  if (side->waiting == 0)
    return BW_GAVE_UP;

  BwQueue *bin = choose_bin (self, side);

  bw_work_counter_spend (&search->counter, 3);
  if (bin->count == 0)
    return BW_RUNNING;

  BwQueueEntry next = bw_queue_take (bin);
  BwMacroMove move = bw_macro_move_unpack (next.item);

  side->waiting--;
  if (move.from == move.to)
    list_moves (self, side, move.parent);
  else
    make_move (self, side, move, next.key >> WEIGHT_SHIFT);
  return search->pushes ? BW_FOUND : BW_RUNNING;
}

static void
clear_search (BwSolverSearch *search)
{
  Mending *self = (Mending *) search;

  for (Side *side = self->sides; side < self->sides + BW_N_WAYS; side++)
    {
      for (int i = 0; side->bins && i < N_TIERS * self->n_bins; i++)
        g_free (side->bins[i].heap);
      g_free (side->bins);
      g_clear_pointer (&side->reference, bw_reference_path_free);
      bw_position_free (side->position);
      bw_macro_finder_free (side->finder);
      bw_lower_bound_free (side->bound);
      bw_transpositions_clear (&side->table);
    }
  bw_deep_check_free (self->deep_check);
  g_free (self->boxes);
  g_rand_free (self->rand);
}

BwSolverSearch *
bw_mending_search_new (const BwTask *task, guint variant)
{
  const BwPuzzle *puzzle = task->puzzle;
  const GArray *earlier = task->earlier->pdata[variant];
  Mending *self = g_new (Mending, 1);

  *self = (Mending){ .search = { step, clear_search, { task->budget } },
                     .task = task,
                     .puzzle = puzzle,
                     .earlier = earlier,
                     .n_bins = (int) earlier->len / STAGES_PER_BIN + 1,
                     .deep_check = bw_deep_check_new (task, &self->search.counter),
                     .boxes = bw_cells_new (puzzle->grid),
                     .rand = g_rand_new_with_seed (variant) };
  for (BwWay way = 0; way < BW_N_WAYS; way++)
    {
      self->sides[way] =
          (Side){ .way = way,
                  .position = bw_position_new (puzzle, way),
                  .finder = bw_macro_finder_new (puzzle, way),
                  .bound = bw_lower_bound_new (puzzle, way),
                  .table = bw_transpositions_new (puzzle->grid, &self->search.counter) };
      for (int tier = 0; tier < N_TIERS; tier++)
        self->sides[way].fronts[tier] = -1;
    }
  return &self->search;
}
