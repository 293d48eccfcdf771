#include "assist/difficulty.h"

#include <math.h>

#include "assist/optimize/shorten.h"
#include "assist/shared-budget.h"
#include "core/kind.h"
#include "solver/bound/lower-bound.h"
#include "solver/state/successors.h"
#include "solver/state/transposition-table.h"

/* The limits of a rating. More work brings the solution nearer to the fewest pushes, but slows the
 * rating of a collection. Changing any of these changes ratings. */
enum
{
  WORK_FOR_FEWEST = 30000000,
  WORK_FOR_ANY = 200000000,
  WORK_FOR_SHORTENING = 30000000,
  WORK_FOR_COUNTING = 30000000,
  MOST_MEMORY = 256 << 20,
  MOST_POSITIONS = 1 << 16
};

/* The fractions of the remaining time that the first two searches of a rating may take. */
static const double fewest_fraction = 0.3, any_fraction = 0.8;

BwFigures
bw_lurd_measure (const char *lurd)
{
  BwFigures figures = { 0 };
  BwPoint man = { 0, 0 };
  BwPoint box = { 0, 0 }; /* the one that was pushed last */
  BwDirection last = BW_N_DIRECTIONS;

  for (; *lurd; lurd++)
    {
      BwDirection direction = bw_direction_from_letter (*lurd);

      man = bw_point_step (man, direction);
      figures.moves++;
      if (!g_ascii_isupper (*lurd))
        continue;

      gboolean is_other = figures.pushes++ == 0 || !bw_point_equal (man, box);

      figures.box_changes += is_other;
      figures.box_lines += is_other || direction != last;
      box = bw_point_step (man, direction);
      last = direction;
    }
  return figures;
}

static gsize
limit_memory (const BwSolveOptions *limits)
{
  return limits->memory ? MIN (limits->memory, MOST_MEMORY) : MOST_MEMORY;
}

/* Counts the reachable positions, as a measure of how many ways a player has to go wrong. */
static guint
count_positions (const BwPuzzle *puzzle, const BwSolveOptions *limits)
{
  g_autoptr (BwPosition) position = bw_position_new (puzzle, BW_PUSHING);
  BwBudget budget;
  BwWorkCounter counter = { &budget };
  BwTranspositions table = bw_transpositions_new (puzzle->grid, &counter);
  gboolean is_new = FALSE;

  bw_budget_init (&budget, &(BwSolveOptions){ .work = WORK_FOR_COUNTING,
                                              .memory = limit_memory (limits),
                                              .cancel = limits->cancel });
  bw_transpositions_put (&table, puzzle->start,
                         bw_position_set (position, puzzle->start, puzzle->man), &is_new);
  for (BwNodeId id = 0; id < table.count && table.count < MOST_POSITIONS && !counter.is_spent; id++)
    {
      const BwNode *node = bw_transpositions_node (&table, id);

      bw_position_set (position, node->boxes, (int) node->man);
      bw_position_list_all (position);
      for (int i = 0;
           i < position->n_pushes && bw_work_counter_spend (&counter, 6 + 2 * puzzle->grid.words);
           i++)
        {
          int man = bw_position_try (position, position->pushes[i]);

          if (man >= 0)
            bw_transpositions_put (&table, position->next_boxes, man, &is_new);
        }
    }

  guint count = counter.is_spent ? MOST_POSITIONS : MIN (table.count, MOST_POSITIONS);

  bw_transpositions_clear (&table);
  return count;
}

/* Each term is a logarithm, so that none outweighs the others. */
static double
estimate (const BwRating *rating)
{
  return log2 (rating->figures.box_lines) + log2 (rating->figures.box_changes)
         + log2 (1 + rating->detour / 2.0) + log2 (rating->positions) / 2;
}

BwRating
bw_answer_rate (const BwMap *map, const BwAnswer *answer, guint positions,
                const BwSolveOptions *limits)
{
  if (!answer->lurd)
    return (BwRating){ answer->verdict };

  g_autoptr (BwField) field = bw_field_new (map);
  g_autoptr (BwPuzzle) puzzle = bw_puzzle_new (field);
  g_autoptr (BwLowerBound) bound = bw_lower_bound_new (puzzle, BW_PUSHING);
  BwRating rating = { BW_VERDICT_SOLVABLE, bw_lurd_measure (answer->lurd), answer->optimal,
                      answer->pushes - bw_lower_bound_set (bound, puzzle->start, BW_ANY_SIDE),
                      positions ? positions : count_positions (puzzle, limits) };

  rating.difficulty = estimate (&rating);
  return limits->cancel && atomic_load (limits->cancel) ? (BwRating){ BW_VERDICT_UNKNOWN } : rating;
}

/* The limits for one search: `work`, and `fraction` of the remaining time. */
static BwSolveOptions
limit_stage (BwSharedBudget *budget, double fraction, guint64 work)
{
  BwSolveOptions options = bw_shared_budget_share (budget, fraction);

  options.work = work;
  options.memory = limit_memory (&budget->limits);
  return options;
}

static BwAnswer *
find_solution (const BwLevel *level, const BwSolveOptions *limits)
{
  const BwSolution *recorded = bw_level_best_solution (level, BW_BY_PUSHES);
  BwSharedBudget budget;

  bw_shared_budget_init (&budget, limits);

  BwSolveOptions options = limit_stage (&budget, fewest_fraction, WORK_FOR_FEWEST);

  options.aim = BW_AIM_FEWEST_PUSHES;

  g_autoptr (BwAnswer) fewest = bw_solve (level->map, &options);

  if (fewest->verdict != BW_VERDICT_UNKNOWN)
    return g_steal_pointer (&fewest);
  options = limit_stage (&budget, any_fraction, WORK_FOR_ANY);
  options.at_least = fewest->at_least;
  if (recorded)
    options.earlier[0] = (BwEarlier){ level->map, recorded->lurd };

  g_autoptr (BwAnswer) any = bw_solve (level->map, &options);

  /* A clumsy solution would pass for a hard level. */
  options = limit_stage (&budget, 1, WORK_FOR_SHORTENING);
  return any->lurd ? bw_shorten (level->map, any, BW_BY_PUSHES, &options) : g_steal_pointer (&any);
}

BwRating
bw_level_rate (const BwLevel *level, const BwSolveOptions *limits)
{
  if (level->kind != &bw_box_kind)
    return (BwRating){ BW_VERDICT_UNKNOWN };

  g_autoptr (BwAnswer) answer = find_solution (level, limits);

  return bw_answer_rate (level->map, answer, 0, limits);
}
