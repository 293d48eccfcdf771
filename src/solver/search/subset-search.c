/* Proves a level unsolvable from a subset of its boxes, with the others lifted. A subset is either
 * the boxes around one box, which are pushed, or the boxes on the slots around one slot, which are
 * pulled. The first kind finds deadlocks such as a closed diagonal, and the second finds a room
 * that cannot be filled.
 *
 * The subsets take turns at a probe (probe.h). If the probe brings a subset's boxes to targets, the
 * subset grows. When all probes of a round run into the limit on positions, the limit rises.
 * probe.c argues why a lost subset is a proof, whichever boxes and area are chosen. This search
 * never finds a solution. */
#include "solver/deadlock/probe.h"
#include "solver/search.h"

enum
{
  FIRST_LIMIT = 200,
  LIMIT_FACTOR = 4,
  POSITIONS_PER_STEP = 1000
};

typedef struct
{
  BwWay way;
  int centre;
  int count; /* the size of its subset; 0 once all boxes have been tried */
} Seed;

typedef struct
{
  BwSolverSearch search;
  const BwPuzzle *puzzle;
  BwProbe *probes[BW_N_WAYS];
  GArray *men[BW_N_WAYS];
  GArray *seeds;
  guint turn;
  gsize limit;
  gboolean is_probing;
  gboolean has_grown, has_waiting; /* whether any subset did, in this round */
  /* The subsets that were probed. A node's cost is the limit that its probe ran into, or 0 if
   * its boxes reached targets. */
  BwTranspositions tried;
  BwNodeId subset;
  BwBits *boxes, *area, *ring;
} SubsetSearch;

/* Chooses the boxes that are the shortest walk from the centre, and an area that reaches one step
 * past the last of them. A box that leaves the area is lifted, which keeps the probe small. */
static void
gather (SubsetSearch *self, const Seed *seed)
{
  BwBitGrid grid = self->puzzle->grid;
  const BwBits *all = self->puzzle->ways[seed->way].from;
  int count = 0;

  bw_cells_clear (grid, self->boxes);
  bw_cells_clear (grid, self->area);
  bw_bits_add (self->area, seed->centre);
  while (count < seed->count && bw_work_counter_spend (&self->search.counter, 4 * grid.words))
    {
      for (int i = 0; i < grid.words; i++)
        self->ring[i] = self->area[i] & all[i] & ~self->boxes[i];
      BW_FOR_EACH_CELL (cell, grid, self->ring)
        if (count++ < seed->count)
          bw_bits_add (self->boxes, cell);
      bw_cells_copy (grid, self->ring, self->area);
      bw_cells_add_border (grid, self->area, self->ring, self->puzzle->floor);
    }
}

static void
grow (SubsetSearch *self, Seed *seed)
{
  int most = self->puzzle->n_boxes;

  seed->count = seed->count >= most ? 0 : MIN (seed->count + 1 + seed->count / 4, most);
  self->has_grown = TRUE;
  self->turn++;
}

static void
pass_turn (SubsetSearch *self)
{
  self->has_waiting |= g_array_index (self->seeds, Seed, self->turn).count > 0;
  self->turn++;
}

/* Seeds that lie close together often give the same subset, which is probed only once for each
 * limit. */
static void
begin_probe (SubsetSearch *self, Seed *seed)
{
  const GArray *men = self->men[seed->way];
  gboolean is_new = FALSE;

  gather (self, seed);
  self->subset = bw_transpositions_put (&self->tried, self->boxes, (int) seed->way, &is_new);
  if (self->subset == BW_NO_NODE)
    return;

  guint32 limit = bw_transpositions_node (&self->tried, self->subset)->cost;

  if (!is_new && limit == 0)
    grow (self, seed);
  else if (limit == self->limit)
    pass_turn (self);
  else
    {
      bw_probe_begin (self->probes[seed->way], self->boxes, (const int *) men->data, men->len,
                      self->area);
      self->is_probing = TRUE;
    }
}

static BwOutcome
go_on_probing (SubsetSearch *self, Seed *seed)
{
  BwProbe *probe = self->probes[seed->way];
  BwOutcome outcome =
      bw_probe_run (probe, MIN (probe->table.count + POSITIONS_PER_STEP, self->limit));

  if (outcome == BW_EXHAUSTED)
    {
      self->search.subset =
          (BwSubset){ seed->way, g_steal_pointer (&self->boxes), g_steal_pointer (&self->area) };
      return outcome;
    }
  if (outcome == BW_RUNNING && probe->table.count <= self->limit)
    return outcome;
  self->is_probing = FALSE;
  bw_transpositions_node (&self->tried, self->subset)->cost = outcome == BW_FOUND ? 0 : self->limit;
  if (outcome == BW_FOUND)
    grow (self, seed);
  else
    pass_turn (self);
  return BW_RUNNING;
}

static BwOutcome
step (BwSolverSearch *search)
{
  SubsetSearch *self = (SubsetSearch *) search;

  if (self->turn == self->seeds->len)
    {
      if (!self->has_grown && (!self->has_waiting || self->limit > G_MAXINT32 / LIMIT_FACTOR))
        return BW_GAVE_UP;
      self->limit *= self->has_grown ? 1 : LIMIT_FACTOR;
      self->turn = 0;
      self->has_grown = self->has_waiting = FALSE;
    }

  Seed *seed = &g_array_index (self->seeds, Seed, self->turn);

  if (self->is_probing)
    return go_on_probing (self, seed);
  if (seed->count > 0)
    begin_probe (self, seed);
  else
    pass_turn (self);
  return BW_RUNNING;
}

static void
clear_search (BwSolverSearch *search)
{
  SubsetSearch *self = (SubsetSearch *) search;

  for (BwWay way = 0; way < BW_N_WAYS; way++)
    {
      bw_probe_free (self->probes[way]);
      g_array_unref (self->men[way]);
    }
  g_array_unref (self->seeds);
  bw_transpositions_clear (&self->tried);
  g_free (self->boxes);
  g_free (self->area);
  g_free (self->ring);
}

BwSolverSearch *
bw_subset_search_new (const BwTask *task, guint variant)
{
  const BwPuzzle *puzzle = task->puzzle;
  SubsetSearch *self = g_new (SubsetSearch, 1);
  BwWorkCounter *counter = &self->search.counter;

  *self = (SubsetSearch){ .search = { step, clear_search, { task->budget } },
                          .puzzle = puzzle,
                          .seeds = g_array_new (FALSE, FALSE, sizeof (Seed)),
                          .limit = FIRST_LIMIT,
                          .tried = bw_transpositions_new (puzzle->grid, counter),
                          .boxes = bw_cells_new (puzzle->grid),
                          .area = bw_cells_new (puzzle->grid),
                          .ring = bw_cells_new (puzzle->grid) };
  for (BwWay way = 0; way < BW_N_WAYS; way++)
    {
      const BwWayInfo *way_info = &puzzle->ways[way];

      self->probes[way] = bw_probe_new (task, way, counter);
      self->men[way] = bw_puzzle_list_men (puzzle, way, counter);
      BW_FOR_EACH_CELL (cell, puzzle->grid, way_info->from)
        if (!bw_bits_has (way_info->targets, cell))
          g_array_append_vals (self->seeds, &(Seed){ way, cell, 1 }, 1);
    }
  return &self->search;
}
