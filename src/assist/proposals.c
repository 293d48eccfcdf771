/* At some moment of the solution, a box that has not moved yet can be pulled to a cell that no box
 * has crossed, or one that has come to rest pushed on to a cell that none will cross. That gives it
 * another start or slot, and the solution a detour that needs no search. So does a new box that is
 * pushed from the one kind of cell to a new slot on the other. Those edits come most often; other
 * moves, and walls in the solution's way, come between them. The matching bound tells which
 * are likely to gain. */
#include "assist/proposals.h"

#include "assist/usage.h"
#include "solver/carry.h"
#include "solver/line.h"
#include "solver/lower-bound.h"

enum
{
  /* A rise of the bound is sure to stay; the steps of a carry may be optimized away. */
  BOUND_WEIGHT = 3,
  /* For each better edit that takes the same piece, or fills the same cell. */
  REPEAT_PENALTY = 3,
  MOST_WEIGHED_CELLS = 30000, /* of all the maps with a wall more */
  MOMENTS = 12                /* spread over the solution, besides each box's own */
};

typedef enum
{
  CARRIED,
  ADDED,
  PLACED,
  WALLED,
  N_SORTS
} Sort;

typedef struct
{
  Sort sort;
  BwPiece piece;
  int from,
      to; /* indices of the map; a wall has only the second, and a new box comes from the first */
  int promise;
  guint moment; /* of a detour: the pushes before it */
} Edit;

struct BwProposals
{
  BwMap *map;
  BwPuzzle *puzzle; /* NULL for seals */
  GArray *pushes;
  GArray *edits;
};

static GArray *
edits_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Edit));
}

void
bw_proposals_free (BwProposals *self)
{
  bw_map_unref (self->map);
  g_clear_pointer (&self->puzzle, bw_puzzle_free);
  g_clear_pointer (&self->pushes, g_array_unref);
  g_array_unref (self->edits);
  g_free (self);
}

static BwMap *
make_edit (const BwMap *map, Edit edit)
{
  BwMap *edited = bw_map_copy (map);

  if (edit.sort == WALLED)
    edited->cells[edit.to] = BW_WALL;
  else if (edit.sort == ADDED)
    {
      edited->cells[edit.from] = bw_block_toggle_piece (edited->cells[edit.from], BW_PIECE_BOX);
      edited->cells[edit.to] = bw_block_toggle_piece (edited->cells[edit.to], BW_PIECE_SLOT);
    }
  else
    bw_map_move_piece (edited, edit.piece, edit.from, edit.to);
  return edited;
}

static int
compare_edits (gconstpointer a, gconstpointer b)
{
  return ((const Edit *) b)->promise - ((const Edit *) a)->promise;
}

static void
sort_for_variety (GArray *edits, int area)
{
  g_autofree int *uses = g_new0 (int, (gsize) 2 * area);

  g_array_sort (edits, compare_edits);
  for (guint i = 0; i < edits->len; i++)
    {
      Edit *edit = &g_array_index (edits, Edit, i);

      if (edit->sort != WALLED)
        edit->promise -= REPEAT_PENALTY * (uses[edit->from]++ + uses[area + edit->to]++);
    }
  g_array_sort (edits, compare_edits);
}

static int
index_of (const BwProposals *self, int cell)
{
  return bw_map_index (self->map, bw_puzzle_point (self->puzzle, cell));
}

static BwPush
push_at (const BwProposals *self, guint moment)
{
  return g_array_index (self->pushes, BwPush, moment);
}

static BwWay
way_of_detour (BwPiece piece)
{
  return piece == BW_PIECE_BOX ? BW_PULLING : BW_PUSHING;
}

/* The box on `box` at that moment, or a new one there. */
static void
explore (const BwProposals *self, BwCarry *carry, int box, guint moment)
{
  const BwPuzzle *puzzle = self->puzzle;
  g_autofree BwBits *open = bw_cells_new (puzzle->grid);

  bw_cells_subtract (puzzle->grid, open, puzzle->floor, puzzle->start);
  for (guint i = 0; i < moment; i++)
    bw_cells_move (open, bw_push_end (puzzle, push_at (self, i)), push_at (self, i).cell);
  bw_carry_explore (carry, open, box, moment > 0 ? push_at (self, moment - 1).cell : puzzle->man);
}

/* For each cell: for how many pushes it is left alone, from the start or, for slots, from the end.
 */
static guint *
find_rests (const BwProposals *self, BwPiece piece)
{
  guint count = self->pushes->len;
  guint *rests = g_new (guint, self->puzzle->size);

  for (int cell = 0; cell < self->puzzle->size; cell++)
    rests[cell] = count;
  for (guint i = count; i-- > 0;)
    {
      BwPush push = push_at (self, piece == BW_PIECE_BOX ? i : count - 1 - i);

      rests[push.cell] = rests[bw_push_end (self->puzzle, push)] =
          rests[bw_push_stand (self->puzzle, push)] = i;
    }
  return rests;
}

/* Fills in a detour of the piece on `from` to each cell. */
static void
find_detours (const BwProposals *self, BwPiece piece, int from, const guint *rests, Edit *edits)
{
  const BwPuzzle *puzzle = self->puzzle;
  g_autoptr (BwCarry) carry = bw_carry_new (puzzle, way_of_detour (piece));
  guint count = self->pushes->len;

  for (guint rest = 0;; rest = MIN (rest + count / MOMENTS + 1, rests[from]))
    {
      guint moment = piece == BW_PIECE_BOX ? rest : count - rest;

      explore (self, carry, from, moment);
      for (const BwLanding *at = carry->landings + 1; at < carry->landings + carry->count; at++)
        if (rests[at->cell] >= rest && !edits[at->cell].promise)
          edits[at->cell] = (Edit){ .promise = at->steps, moment };
      if (rest == rests[from])
        return;
    }
}

static void
move_pieces (const BwProposals *self, BwPiece piece, GArray *sorts[N_SORTS])
{
  const BwPuzzle *puzzle = self->puzzle;
  BwWay way = bw_way_opposite (way_of_detour (piece));
  const BwBits *pieces = puzzle->courses[way].from;
  g_autoptr (BwLowerBound) bound = bw_lower_bound_new (puzzle, way);
  g_autofree guint *rests = find_rests (self, piece);
  int before = bw_lower_bound_set (bound, pieces, BW_ANY_SIDE);

  BW_FOR_EACH_CELL (from, puzzle->grid, pieces)
    {
      g_autofree Edit *edits = g_new0 (Edit, puzzle->size);

      find_detours (self, piece, from, rests, edits);
      BW_FOR_EACH_CELL (to, puzzle->grid, puzzle->floor)
        {
          Edit edit = edits[to];
          int after = bw_block_takes_piece (self->map->cells[index_of (self, to)], piece)
                          ? bw_lower_bound_try (bound, from, to, BW_ANY_SIDE)
                          : BW_INFINITE_BOUND;

          if (after == BW_INFINITE_BOUND || (!edit.promise && after <= before))
            continue;

          Sort sort = edit.promise ? CARRIED : PLACED;

          g_array_append_vals (sorts[sort],
                               &(Edit){ sort, piece, index_of (self, from), index_of (self, to),
                                        BOUND_WEIGHT * (after - before) + edit.promise,
                                        edit.moment },
                               1);
        }
    }
}

/* The new box's best slot, if it is pushed at that moment. */
static Edit
find_pair (const BwProposals *self, BwCarry *carry, int from, guint moment, const guint *rests)
{
  const guint16 *nearest = self->puzzle->courses[BW_PUSHING].nearest;
  Edit best = { ADDED, BW_PIECE_SLOT, index_of (self, from), .moment = moment };

  explore (self, carry, from, moment);
  for (const BwLanding *at = carry->landings + 1; at < carry->landings + carry->count; at++)
    {
      /* Old boxes may fill the new slot, and the new box an old one. */
      int gain = nearest[at->cell] == BW_FAR ? at->steps / 2 : nearest[from] - nearest[at->cell];
      int promise = BOUND_WEIGHT * gain + at->steps;

      if (promise > best.promise && at->cell != from
          && rests[at->cell] >= self->pushes->len - moment
          && bw_block_takes_piece (self->map->cells[index_of (self, at->cell)], BW_PIECE_SLOT))
        {
          best.to = index_of (self, at->cell);
          best.promise = promise;
        }
    }
  return best;
}

static void
add_pairs (const BwProposals *self, GArray *edits)
{
  const BwPuzzle *puzzle = self->puzzle;
  g_autoptr (BwCarry) carry = bw_carry_new (puzzle, BW_PUSHING);
  g_autofree guint *before = find_rests (self, BW_PIECE_BOX);
  g_autofree guint *after = find_rests (self, BW_PIECE_SLOT);
  guint count = self->pushes->len;

  BW_FOR_EACH_CELL (from, puzzle->grid, puzzle->floor)
    {
      if (self->map->cells[index_of (self, from)] != BW_LAND
          || puzzle->courses[BW_PUSHING].nearest[from] == BW_FAR)
        continue;
      for (guint i = 0; i <= MOMENTS && i * count / MOMENTS <= before[from]; i++)
        {
          Edit edit = find_pair (self, carry, from, i * count / MOMENTS, after);

          if (edit.promise > 0)
            g_array_append_val (edits, edit);
        }
    }
}

/* The busier a cell, the more its wall costs. */
static void
add_walls (const BwMap *map, const char *line, GArray *edits)
{
  g_autoptr (BwUsage) usage = bw_usage_new (map, line);

  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] == BW_LAND && usage->visits[i] > 0)
      g_array_append_vals (edits, &(Edit){ WALLED, .to = i, .promise = (int) usage->visits[i] }, 1);
}

static gboolean
stops (const BwMap *map, Edit edit, const char *line)
{
  g_autoptr (BwMap) edited = make_edit (map, edit);
  g_autoptr (BwGame) game = bw_try_line (edited, map, line);

  return game == NULL;
}

static int
find_bound (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);

  if (field->boxes == 0 || field->boxes != field->slots)
    return BW_INFINITE_BOUND;

  g_autoptr (BwPuzzle) puzzle = bw_puzzle_new (field);
  g_autoptr (BwLowerBound) bound = bw_lower_bound_new (puzzle, BW_PUSHING);

  return bw_lower_bound_set (bound, puzzle->start, puzzle->man);
}

/* Drops those that are surely fatal or harmless. One that lengthens the way of many boxes goes
 * first. */
static void
weigh_walls (const BwMap *map, const char *line, GArray *walls)
{
  int before = find_bound (map);

  g_array_sort (walls, compare_edits);
  g_array_set_size (walls, MIN (walls->len, MOST_WEIGHED_CELLS / (guint) bw_map_area (map) + 1));
  for (guint i = walls->len; i-- > 0;)
    {
      Edit *wall = &g_array_index (walls, Edit, i);
      g_autoptr (BwMap) edited = make_edit (map, *wall);
      int after = stops (map, *wall, line) ? find_bound (edited) : BW_INFINITE_BOUND;

      if (after == BW_INFINITE_BOUND)
        g_array_remove_index_fast (walls, i);
      else
        wall->promise = after - before;
    }
}

BwProposals *
bw_propose_harder (const BwMap *map, const char *line)
{
  static const Sort turns[] = { WALLED, ADDED, CARRIED, ADDED, CARRIED, ADDED, CARRIED, PLACED };
  g_autoptr (BwField) field = bw_field_new (map);
  BwPuzzle *puzzle = bw_puzzle_new (field);
  BwProposals self = { bw_map_ref (map), puzzle,
                       bw_line_find_pushes (puzzle, &(BwEarlier){ map, line }), edits_new () };
  GArray *sorts[N_SORTS] = { edits_new (), edits_new (), edits_new (), edits_new () };
  guint taken[N_SORTS] = { 0 };
  guint count = 0;

  for (BwWay way = 0; way < BW_N_WAYS; way++)
    bw_puzzle_open_ends (puzzle, way);
  add_walls (map, line, sorts[WALLED]);
  if (puzzle->courses[BW_PUSHING].distances)
    {
      move_pieces (&self, BW_PIECE_BOX, sorts);
      move_pieces (&self, BW_PIECE_SLOT, sorts);
      add_pairs (&self, sorts[ADDED]);
      weigh_walls (map, line, sorts[WALLED]);
    }
  for (Sort sort = 0; sort < N_SORTS; sort++)
    {
      sort_for_variety (sorts[sort], bw_map_area (map));
      count += sorts[sort]->len;
    }
  for (guint turn = 0; self.edits->len < MIN (count, BW_MOST_PROPOSALS); turn++)
    {
      Sort sort = turns[turn % G_N_ELEMENTS (turns)];

      if (taken[sort] < sorts[sort]->len)
        g_array_append_val (self.edits, g_array_index (sorts[sort], Edit, taken[sort]++));
    }
  for (Sort sort = 0; sort < N_SORTS; sort++)
    g_array_unref (sorts[sort]);
  return g_memdup2 (&self, sizeof self);
}

BwProposals *
bw_propose_seals (const BwMap *map, const char *shortcut, const char *intended)
{
  g_autoptr (GArray) walls = edits_new ();
  BwProposals self = { bw_map_ref (map), .edits = edits_new () };
  guint n_stopping = 0;

  add_walls (map, shortcut, walls);
  g_array_sort (walls, compare_edits);
  for (guint i = 0; i < MIN (walls->len, BW_MOST_PROPOSALS); i++)
    {
      Edit wall = g_array_index (walls, Edit, i);

      /* One that the shortcut can walk round may stop it together with the next. */
      if (!stops (map, wall, intended))
        g_array_insert_val (self.edits,
                            stops (map, wall, shortcut) ? n_stopping++ : self.edits->len, wall);
    }
  return g_memdup2 (&self, sizeof self);
}

BwMap *
bw_proposals_dup_map (const BwProposals *self, guint index, guint *edits)
{
  if (index >= self->edits->len)
    return NULL;
  *edits += g_array_index (self->edits, Edit, index).sort == ADDED ? 2 : 1;
  return make_edit (self->map, g_array_index (self->edits, Edit, index));
}

gboolean
bw_proposals_play (const BwProposals *self, guint index, const BwMap *map, BwGame **game)
{
  Edit edit = g_array_index (self->edits, Edit, index);

  if (edit.sort != CARRIED && edit.sort != ADDED)
    return FALSE;

  const BwPuzzle *puzzle = self->puzzle;
  g_autoptr (BwCarry) carry = bw_carry_new (puzzle, way_of_detour (edit.piece));
  int to = bw_puzzle_cell (puzzle, bw_map_point (map, edit.to));

  explore (self, carry, bw_puzzle_cell (puzzle, bw_map_point (map, edit.from)), edit.moment);
  /* The man may be left on the wrong side of the box. */
  for (const BwLanding *end = carry->landings; !*game && end < carry->landings + carry->count;
       end++)
    if (end->cell == to)
      {
        g_autoptr (GArray) pushes = g_array_copy (self->pushes);

        bw_carry_insert_steps (carry, end, pushes, edit.moment);
        *game = bw_line_play (map, puzzle, pushes);
      }
  return TRUE;
}
