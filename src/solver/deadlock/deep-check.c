/* Corral deadlocks, and deadlocks due to frozen boxes. See "Deadlocks" in the Sokoban Wiki
 * (sokobano.de/wiki).
 *
 * First rule: a position is lost if the boxes around a corral are lost by themselves (probe.c).
 * That holds for any subset, so the choice of boxes and bounds affects only how much is found.
 * `known` keeps each answer under the subset and the man's region among it, which is all that a
 * proof rests on.
 *
 * Second rule: boxes that are frozen on slots move in no solution (freeze.c), so they count as
 * walls, and their slots as gone. The position is lost if then some other box can reach no slot,
 * or no box can reach some other slot. covers() lets a box step wherever there is floor for it
 * and the man. Every real push is such a step, so what it cannot reach, no solution does.
 *
 * Preconditions: the search pushes, and the position has all its boxes, as many as slots. Both
 * rules discard only positions with no solution. */
#include "solver/deadlock/deep-check.h"

#include "solver/deadlock/freeze.h"
#include "solver/deadlock/probe.h"

/* Of one corral's search. More find more deadlocks, but too slowly to pay. */
enum
{
  MOST_POSITIONS = 50
};

struct BwTraps
{
  const BwPuzzle *puzzle;
  BwBitGrid grid;
  BwWorkCounter *counter;
  BwPosition *position;
  BwProbe *probe;
  BwTranspositions known; /* the corrals that were searched; a node's tag tells that it is lost */
  BwBits *zone, *part, *left, *spare, *ends;
};

BwTraps *
bw_traps_new (const BwTask *task, BwWorkCounter *counter)
{
  const BwPuzzle *puzzle = task->puzzle;
  BwTraps *traps = g_new (BwTraps, 1);
  BwBitGrid grid = puzzle->grid;

  *traps = (BwTraps){ puzzle,
                      grid,
                      counter,
                      bw_position_new (puzzle, BW_PUSHING),
                      bw_probe_new (task, BW_PUSHING, counter),
                      bw_transpositions_new (grid, counter),
                      bw_cells_new (grid),
                      bw_cells_new (grid),
                      bw_cells_new (grid),
                      bw_cells_new (grid),
                      g_new (BwBits, (gsize) BW_N_DIRECTIONS * grid.words) };
  return traps;
}

void
bw_traps_free (BwTraps *traps)
{
  bw_position_free (traps->position);
  bw_probe_free (traps->probe);
  bw_transpositions_clear (&traps->known);
  g_free (traps->zone);
  g_free (traps->part);
  g_free (traps->left);
  g_free (traps->spare);
  g_free (traps->ends);
  g_free (traps);
}

/* Whether boxes from `from`, going `way` on `floor`, can get to each cell of `to`. */
static gboolean
covers (BwTraps *traps, const BwBits *floor, BwWay way, const BwBits *from, const BwBits *to)
{
  BwBitGrid grid = traps->grid;
  const BwBits *ends[BW_N_DIRECTIONS];

  for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
    {
      BwBits *end = traps->ends + d * grid.words;
      int man = (way == BW_PULLING ? 1 : -2) * traps->puzzle->step[d];

      for (int i = 0; i < grid.words; i++)
        end[i] = floor[i] & bw_bits_window (grid, floor, i * BW_WORD_BITS + man);
      ends[d] = end;
    }
  for (int i = 0; i < grid.words; i++)
    traps->spare[i] = from[i] & floor[i];
  bw_bits_spread (grid, traps->spare, ends);
  bw_work_counter_spend (traps->counter, 25 * grid.words);
  for (int i = 0; i < grid.words; i++)
    if (to[i] & floor[i] & ~traps->spare[i])
      return FALSE;
  return TRUE;
}

/* Boxes that are frozen on slots are walls to the rest. */
static gboolean
is_walled_off (BwTraps *traps)
{
  BwPosition *position = traps->position;
  BwBits *floor = traps->zone;

  bw_cells_copy (traps->grid, floor, traps->puzzle->floor);
  BW_FOR_EACH_CELL (cell, traps->grid, position->boxes)
    if (bw_bits_has (traps->puzzle->slots, cell) && bw_bits_has (floor, cell)
        && bw_freeze_check (position, position->boxes, cell) != BW_NOT_FROZEN)
      bw_cells_subtract (traps->grid, floor, floor, position->frozen);
  return !covers (traps, floor, BW_PULLING, traps->puzzle->slots, position->boxes)
         || !covers (traps, floor, BW_PUSHING, position->boxes, traps->puzzle->slots);
}

/* With no boxes but those in the zone. */
static gboolean
is_zone_lost (BwTraps *traps, int man)
{
  BwBitGrid grid = traps->grid;
  BwBits *boxes = traps->part;
  gboolean is_new = FALSE;

  for (int i = 0; i < grid.words; i++)
    boxes[i] = traps->position->boxes[i] & traps->zone[i];
  if (bw_cells_within (grid, boxes, traps->puzzle->slots))
    return FALSE;
  man = bw_position_set (traps->probe->position, boxes, man);
  bw_work_counter_spend (traps->counter, 12 * grid.words);

  BwNodeId id = bw_transpositions_put (&traps->known, boxes, man, &is_new);

  if (is_new)
    {
      bw_cells_copy (grid, traps->spare, traps->zone);
      bw_cells_add_border (grid, traps->spare, traps->zone, traps->puzzle->floor);
      bw_probe_begin (traps->probe, boxes, &man, 1, traps->spare);
      bw_transpositions_node (&traps->known, id)->tag =
          bw_probe_run (traps->probe, MOST_POSITIONS) == BW_EXHAUSTED;
    }
  return id != BW_NO_NODE && bw_transpositions_node (&traps->known, id)->tag;
}

gboolean
bw_traps_catch (BwTraps *traps, const BwBits *boxes, int man, int cell)
{
  BwPosition *position = traps->position;
  BwBitGrid grid = traps->grid;
  BwFreeze freeze = bw_freeze_check (position, boxes, cell);

  if (freeze == BW_FROZEN_ASTRAY)
    return TRUE;

  bw_position_set (position, boxes, man);
  bw_work_counter_spend (traps->counter, 15 * grid.words);
  if (freeze == BW_FROZEN_ON_TARGETS && is_walled_off (traps))
    return TRUE;

  /* All that the man cannot get to, as far as it hangs together with the box. */
  bw_cells_subtract (grid, traps->spare, traps->puzzle->floor, position->reach);
  bw_cells_region (grid, position->zone, traps->spare, cell);
  bw_cells_subtract (grid, traps->left, position->zone, boxes);
  for (int first; (first = bw_cells_next (grid, traps->left, 0)) >= 0;)
    {
      bw_cells_region (grid, traps->spare, position->open, first);
      bw_cells_subtract (grid, traps->left, traps->left, traps->spare);
      bw_cells_copy (grid, traps->zone, traps->spare);
      bw_cells_add_border (grid, traps->zone, traps->spare, boxes);
      /* The boxes next to the fence may be what holds it. */
      bw_cells_copy (grid, traps->spare, traps->zone);
      bw_cells_add_border (grid, traps->zone, traps->spare, boxes);
      if (is_zone_lost (traps, man))
        return TRUE;
    }
  return FALSE;
}
