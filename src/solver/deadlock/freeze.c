/* Freeze deadlocks. See "Deadlocks" in the Sokoban Wiki (sokobano.de/wiki).
 *
 * Rule: call a set of boxes frozen if none of them has a step to a living side (puzzle.c) while
 * the others of the set are walls and all remaining boxes are lifted. A position is lost if a
 * frozen set has a box off the targets.
 *
 * Why it is sound: suppose that a solution moves a box of the set, and take the first such step.
 * The rest of the set still stands, and every step of a solution ends on a living side, so
 * can_move() would have found this one: it asks only for the cells that the step needs, and not
 * whether the man can get there. Hence no solution moves any of the set, and the box off the
 * targets stays there. Only positions with no solution are discarded, so the shortest solutions
 * all stay.
 *
 * Finding the set: gather() guesses, and bw_freeze_check() then thaws boxes until a whole pass
 * finds none that can move. That pass tests the definition itself, so a poor guess can only miss
 * a deadlock.
 *
 * Preconditions: those of the dead cells. A push needs the cells before and behind the box, and
 * a pull the two cells before it. A set that is frozen on targets is no deadlock, not even in a
 * level that starts solved, where another box may make the push that a solution needs. */
#include "solver/deadlock/freeze.h"

/* Whether the box on `cell` has a step to a living side, if the cells of `fixed` count as walls. */
static inline gboolean
can_move (const BwPosition *position, const BwBits *fixed, int cell)
{
  const BwPuzzle *puzzle = position->puzzle;
  const guint8 *living_sides = puzzle->ways[position->way].living_sides;
  guint sides = bw_cells_sides (position->grid, puzzle->floor, cell)
                & ~bw_cells_sides (position->grid, fixed, cell);

  if (position->way == BW_PUSHING)
    sides &= sides >> 2 | sides << 2;
  for (; sides; sides &= sides - 1)
    {
      BwDirection direction = __builtin_ctz (sides);
      int to = cell + puzzle->step[direction];

      if ((living_sides[to] >> bw_side_after (position->way, direction) & 1)
          && (position->way == BW_PUSHING
              || (bw_bits_has (puzzle->floor, to + puzzle->step[direction])
                  && !bw_bits_has (fixed, to + puzzle->step[direction]))))
        return TRUE;
    }
  return FALSE;
}

/* Starting from `cell`, collects the boxes that cannot move now and are in each other's way. Puts
 * them into `frozen` and `cluster`, and returns their number. */
static int
gather (BwPosition *position, const BwBits *boxes, int cell)
{
  int count = 0;

  bw_cells_clear (position->grid, position->frozen);
  bw_bits_add (position->frozen, cell);
  position->cluster[count++] = cell;
  for (int i = 0; i < count; i++)
    for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
      {
        int step = position->puzzle->step[d];
        int other = position->cluster[i] + step;

        if (position->way == BW_PULLING && !bw_bits_has (boxes, other)
            && bw_bits_has (position->puzzle->floor, other))
          other += step;
        if (bw_bits_has (boxes, other) && !bw_bits_has (position->frozen, other)
            && !can_move (position, boxes, other))
          {
            bw_bits_add (position->frozen, other);
            position->cluster[count++] = other;
          }
      }
  return count;
}

BwFreeze
bw_freeze_check (BwPosition *position, const BwBits *boxes, int cell)
{
  if (can_move (position, boxes, cell))
    return BW_NOT_FROZEN;

  int *cluster = position->cluster;
  int count = gather (position, boxes, cell);

  for (int before = 0; count != before;)
    {
      before = count;
      if (can_move (position, position->frozen, cell))
        return BW_NOT_FROZEN;
      for (int i = count - 1; i > 0; i--)
        if (can_move (position, position->frozen, cluster[i]))
          {
            bw_bits_remove (position->frozen, cluster[i]);
            cluster[i] = cluster[--count];
          }
    }
  return bw_cells_within (position->grid, position->frozen,
                          position->puzzle->ways[position->way].targets)
             ? BW_FROZEN_ON_TARGETS
             : BW_FROZEN_OFF_TARGETS;
}
