/* Edits that come with a solution (detours.h) are proposed most often. Other moves of a piece, and
 * walls in the solution's way, come between them. The matching bound tells which are likely to
 * gain. */
#include "assist/variants/proposals.h"

#include "assist/usage.h"
#include "assist/variants/extensions.h"
#include "solver/bound/lower-bound.h"
#include "solver/lurd.h"

enum
{
  /* A rise of the bound is sure to stay; the steps of a carry may be optimized away. */
  BOUND_WEIGHT = 3,
  /* For each better edit that takes the same piece, or fills the same cell. */
  REPEAT_PENALTY = 3,
  REROUTING_RANGE = 2,
  /* A wall among the first proposals is bold if it raises the bound by this part of the pushes. */
  BOLD_PLACES = 30,
  BOLD_PART = 40,
  MOST_FLOOR = 1000,          /* beyond which the moves of pieces take too long to list */
  MOST_WEIGHED_CELLS = 25000, /* of all the maps with a wall more */
};

typedef enum
{
  CARRIED,
  ADDED,
  PLACED,
  WALLED,
  REROUTED, /* a wall, and another taken away near it */
  N_SORTS
} Sort;

typedef struct
{
  Sort sort;
  BwPiece piece;
  int from,
      to; /* indices of the map; a wall has only the second, and a new box comes from the first */
  int promise;
  BwDetour detour; /* if it is carried or added */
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
  else if (edit.sort == REROUTED)
    {
      edited->cells[edit.from] = BW_LAND;
      edited->cells[edit.to] = BW_WALL;
    }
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

static BwWay
way_of (BwPiece piece)
{
  return piece == BW_PIECE_BOX ? BW_PUSHING : BW_PULLING;
}

/* `bounds` are set to the start of each way. Returns the rise of the matching. */
static int
weigh_move (const BwProposals *self, BwLowerBound *bounds[BW_N_WAYS], BwPiece piece, int from,
            int to)
{
  if (!bw_block_takes_piece (self->map->cells[index_of (self, to)], piece))
    return BW_INFINITE_BOUND;

  int after = bw_lower_bound_try (bounds[way_of (piece)], from, to, BW_ANY_SIDE);

  return after == BW_INFINITE_BOUND
             ? after
             : after - bw_lower_bound_try (bounds[way_of (piece)], from, from, BW_ANY_SIDE);
}

static int
weigh_pair (const BwProposals *self, BwDetour detour)
{
  const guint16 *nearest = self->puzzle->courses[BW_PUSHING].nearest;

  if (!bw_block_takes_piece (self->map->cells[index_of (self, detour.to)], BW_PIECE_SLOT)
      || detour.to == detour.from)
    return BW_INFINITE_BOUND;
  /* An old box may fill the new slot, and the new box an old one. */
  return nearest[detour.to] == BW_FAR ? MIN (nearest[detour.from], detour.steps) / 2
                                      : nearest[detour.from] - nearest[detour.to];
}

static void
move_pieces (const BwProposals *self, GArray *sorts[N_SORTS])
{
  const BwPuzzle *puzzle = self->puzzle;
  g_autoptr (BwLowerBound) pushing = bw_lower_bound_new (puzzle, BW_PUSHING);
  g_autoptr (BwLowerBound) pulling = bw_lower_bound_new (puzzle, BW_PULLING);
  BwLowerBound *bounds[BW_N_WAYS] = { pushing, pulling };
  g_autoptr (GArray) detours = bw_find_detours (puzzle, self->pushes);

  for (BwPiece piece = BW_PIECE_BOX; piece <= BW_PIECE_SLOT; piece++)
    {
      const BwBits *pieces = puzzle->courses[way_of (piece)].from;

      bw_lower_bound_set (bounds[way_of (piece)], pieces, BW_ANY_SIDE);
      BW_FOR_EACH_CELL (from, puzzle->grid, pieces)
        BW_FOR_EACH_CELL (to, puzzle->grid, puzzle->floor)
          {
            int rise = weigh_move (self, bounds, piece, from, to);

            if (rise > 0 && rise != BW_INFINITE_BOUND)
              g_array_append_vals (sorts[PLACED],
                                   &(Edit){ PLACED, piece, index_of (self, from),
                                            index_of (self, to), BOUND_WEIGHT * rise },
                                   1);
          }
    }
  for (guint i = 0; i < detours->len; i++)
    {
      BwDetour detour = g_array_index (detours, BwDetour, i);
      BwPiece piece = detour.kind == BW_DETOUR_BOX ? BW_PIECE_BOX : BW_PIECE_SLOT;
      Sort sort = detour.kind == BW_DETOUR_PAIR ? ADDED : CARRIED;
      int rise = sort == ADDED ? weigh_pair (self, detour)
                               : weigh_move (self, bounds, piece, detour.from, detour.to);

      if (rise != BW_INFINITE_BOUND)
        g_array_append_vals (sorts[sort],
                             &(Edit){ sort, piece, index_of (self, detour.from),
                                      index_of (self, detour.to),
                                      BOUND_WEIGHT * rise + detour.steps, detour },
                             1);
    }
}

/* The busier a cell, the more its wall costs. */
static void
add_walls (const BwMap *map, const char *lurd, GArray *edits)
{
  g_autoptr (BwUsage) usage = bw_usage_new (map, lurd);

  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] == BW_LAND && usage->visits[i] > 0)
      g_array_append_vals (edits, &(Edit){ WALLED, .to = i, .promise = (int) usage->visits[i] }, 1);
}

static gboolean
stops (const BwMap *map, Edit edit, const char *lurd)
{
  g_autoptr (BwMap) edited = make_edit (map, edit);
  g_autoptr (BwGame) game = bw_try_lurd (edited, map, lurd);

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

/* Whether taking a wall away adds its cell to the play area, and no other. */
static gboolean
is_inner_wall (const BwField *field, BwPoint at)
{
  int index = bw_field_index (field, at);
  gboolean touches = FALSE;

  if (!bw_rect_contains ((BwRect){ 1, 1, field->width - 2, field->height - 2 }, at)
      || field->cells[index] != BW_WALL)
    return FALSE;
  for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
    {
      int next = index + field->step[d];

      if (!field->area[next] && field->cells[next] != BW_WALL)
        return FALSE;
      touches |= field->area[next];
    }
  return touches;
}

static void
add_reroutings (const BwField *field, const BwMap *map, const GArray *walls, GArray *edits)
{
  for (guint i = 0; i < walls->len; i++)
    {
      Edit wall = g_array_index (walls, Edit, i);

      for (BwPoint off = { 0, -REROUTING_RANGE }; off.y <= REROUTING_RANGE; off.y++)
        for (off.x = -REROUTING_RANGE; off.x <= REROUTING_RANGE; off.x++)
          {
            BwPoint at = bw_point_add (bw_map_point (map, wall.to), off);

            if (is_inner_wall (field, at))
              g_array_append_vals (edits,
                                   &(Edit){ REROUTED, .from = bw_map_index (map, at), wall.to }, 1);
          }
    }
}

/* Drops those that are surely fatal or harmless. One that lengthens the way of many boxes goes
 * first. */
static void
weigh_walls (const BwMap *map, const char *lurd, GArray *walls)
{
  int before = find_bound (map);

  g_array_set_size (walls, MIN (walls->len, MOST_WEIGHED_CELLS / (guint) bw_map_area (map) + 1));
  for (guint i = walls->len; i-- > 0;)
    {
      Edit *wall = &g_array_index (walls, Edit, i);
      g_autoptr (BwMap) edited = make_edit (map, *wall);
      int after = stops (map, *wall, lurd) ? find_bound (edited) : BW_INFINITE_BOUND;

      if (after == BW_INFINITE_BOUND || (wall->sort == REROUTED && after <= before))
        g_array_remove_index_fast (walls, i);
      else
        wall->promise = after - before;
    }
}

BwProposals *
bw_propose_harder (const BwMap *map, const char *lurd)
{
  static const Sort turns[] = { WALLED,  REROUTED, ADDED,   CARRIED, ADDED,
                                CARRIED, ADDED,    CARRIED, PLACED };
  g_autoptr (BwField) field = bw_field_new (map);
  BwPuzzle *puzzle = bw_puzzle_new (field);
  BwProposals self = { bw_map_ref (map), puzzle,
                       bw_lurd_find_pushes (puzzle, &(BwEarlier){ map, lurd }), edits_new () };
  GArray *sorts[N_SORTS] = { edits_new (), edits_new (), edits_new (), edits_new (), edits_new () };
  guint taken[N_SORTS] = { 0 };
  guint count = 0;

  for (BwWay way = 0; way < BW_N_WAYS; way++)
    bw_puzzle_open_ends (puzzle, way);
  add_walls (map, lurd, sorts[WALLED]);
  if (puzzle->courses[BW_PUSHING].distances
      && bw_cells_count (puzzle->grid, puzzle->floor) <= MOST_FLOOR)
    {
      move_pieces (&self, sorts);
      g_array_sort (sorts[WALLED], compare_edits);
      add_reroutings (field, map, sorts[WALLED], sorts[REROUTED]);
      for (Sort sort = WALLED; sort <= REROUTED; sort++)
        weigh_walls (map, lurd, sorts[sort]);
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

  Edit edit = g_array_index (self->edits, Edit, index);

  *edits += edit.sort == ADDED || edit.sort == REROUTED ? 2 : 1;
  return make_edit (self->map, edit);
}

gboolean
bw_proposals_is_bold (const BwProposals *self, guint index)
{
  Edit edit = g_array_index (self->edits, Edit, index);

  return edit.sort >= WALLED && index < BOLD_PLACES && self->pushes
         && edit.promise * BOLD_PART >= (int) self->pushes->len;
}

gboolean
bw_proposals_play (const BwProposals *self, guint index, const BwMap *map, BwGame **game)
{
  Edit edit = g_array_index (self->edits, Edit, index);

  if (edit.sort != CARRIED && edit.sort != ADDED)
    return FALSE;

  g_autoptr (GArray) pushes = bw_detour_apply (self->puzzle, self->pushes, edit.detour);

  *game = pushes ? bw_lurd_play (map, self->puzzle, pushes) : NULL;
  return TRUE;
}
