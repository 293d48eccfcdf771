#include "solver/state/macro-moves.h"

BwCarry *
bw_carry_new (const BwPuzzle *puzzle, BwWay way)
{
  BwCarry *carry = g_new (BwCarry, 1);

  *carry = (BwCarry){ .puzzle = puzzle,
                      .way = way,
                      .landings = g_new (BwLanding, (gsize) puzzle->size * BW_N_DIRECTIONS),
                      .cells = bw_cells_new (puzzle->grid),
                      .open = bw_cells_new (puzzle->grid),
                      .lifted = bw_cells_new (puzzle->grid),
                      .region = bw_cells_new (puzzle->grid),
                      .seen = g_malloc0 (puzzle->size) };
  return carry;
}

void
bw_carry_free (BwCarry *carry)
{
  g_free (carry->landings);
  g_free (carry->cells);
  g_free (carry->open);
  g_free (carry->lifted);
  g_free (carry->region);
  g_free (carry->seen);
  g_free (carry);
}

/* Some of the box's open sides may be cut off from the man. */
static void
part_regions (BwCarry *carry, BwLanding *landing, int man)
{
  BwBitGrid grid = carry->puzzle->grid;
  guint rest = landing->sides;

  bw_bits_remove (carry->open, landing->cell);
  bw_cells_region (grid, carry->region, carry->open, man);
  landing->sides = bw_cells_sides (grid, carry->region, landing->cell);
  rest &= ~landing->sides;
  if (rest)
    {
      guint ends = rest & ~bw_cells_links (grid, carry->open, landing->cell, rest);

      landing->room = bw_cells_count (grid, carry->region);
      landing->parts++;
      landing->man = bw_cells_next (grid, carry->region, 0);
      /* Two or three arcs may yet be one region. */
      for (; ends & (ends - 1); landing->parts += ends != 0)
        {
          bw_cells_region (grid, carry->region, carry->open,
                           landing->cell + carry->puzzle->step[__builtin_ctz (ends)]);
          ends &= ~bw_cells_sides (grid, carry->region, landing->cell);
        }
    }
  bw_bits_add (carry->open, landing->cell);
  carry->work += 3 * grid.words;
}

static void
land (BwCarry *carry, int cell, int man, int before, BwDirection direction)
{
  BwBitGrid grid = carry->puzzle->grid;
  BwLanding *landing = &carry->landings[carry->count++];
  int first = bw_cells_next (grid, carry->lifted, 0);

  *landing = (BwLanding){ cell,
                          first == cell ? bw_cells_next (grid, carry->lifted, cell + 1) : first,
                          carry->lifted_room - 1,
                          before < 0 ? 0 : carry->landings[before].steps + 1,
                          before,
                          direction,
                          bw_cells_sides (grid, carry->open, cell),
                          1 };
  if (!bw_cells_can_pass (grid, carry->open, cell))
    part_regions (carry, landing, man);
  carry->seen[cell] |= landing->sides;
  bw_bits_add (carry->cells, cell);
}

static void
begin (BwCarry *carry, const BwBits *open)
{
  for (int i = 0; i < carry->count; i++)
    carry->seen[carry->landings[i].cell] = 0;
  carry->count = 0;
  carry->work = 6 * carry->puzzle->grid.words;
  bw_cells_clear (carry->puzzle->grid, carry->cells);
  bw_cells_copy (carry->puzzle->grid, carry->open, open);
}

static void
spread (BwCarry *carry)
{
  const guint8 *living_sides = carry->puzzle->courses[carry->way].living_sides;

  for (int i = 0; i < carry->count; i++)
    for (guint sides = carry->landings[i].sides; sides; sides &= sides - 1)
      {
        BwDirection side = __builtin_ctz (sides);
        BwDirection direction = bw_side_after (carry->way, side);
        int to = carry->landings[i].cell + carry->puzzle->step[direction];
        int man = to + carry->puzzle->step[side];

        if (((living_sides[to] & ~carry->seen[to]) >> side & 1) && bw_bits_has (carry->open, to)
            && bw_bits_has (carry->open, man))
          land (carry, to, man, i, direction);
      }
  carry->work += 4 * carry->count;
}

void
bw_carry_explore (BwCarry *carry, const BwBits *open, int box, int man)
{
  begin (carry, open);
  bw_bits_add (carry->open, box);
  bw_cells_region (carry->puzzle->grid, carry->lifted, carry->open, man);
  carry->lifted_room = bw_cells_count (carry->puzzle->grid, carry->lifted);
  land (carry, box, man, -1, BW_LEFT);
  spread (carry);
}

void
bw_carry_explore_from (BwCarry *carry, const BwBits *open, const BwBits *cells)
{
  BwBitGrid grid = carry->puzzle->grid;

  begin (carry, open);
  bw_cells_copy (grid, carry->lifted, open);
  BW_FOR_EACH_CELL (cell, grid, cells)
    if (bw_bits_has (open, cell))
      {
        carry->seen[cell] = bw_cells_sides (grid, open, cell);
        carry->landings[carry->count++] =
            (BwLanding){ .cell = cell, .before = -1, .sides = carry->seen[cell] };
        bw_bits_add (carry->cells, cell);
      }
  spread (carry);
}

BwCarried
bw_carried_to (const BwTranspositions *tree, BwNodeId id)
{
  const BwNode *node = bw_transpositions_node (tree, id);
  const BwBits *before =
      bw_transpositions_node (tree, node->parent == BW_NO_NODE ? id : node->parent)->boxes;

  return (BwCarried){ node->parent, bw_cells_first_not_in (tree->grid, before, node->boxes),
                      bw_transpositions_moved_to (tree, id), (int) node->man };
}

const BwLanding *
bw_carry_find (BwCarry *carry, const BwTranspositions *tree, BwCarried move)
{
  const BwNode *parent = bw_transpositions_node (tree, move.parent);
  const BwLanding *at = carry->landings;

  bw_cells_subtract (tree->grid, carry->region, carry->puzzle->floor, parent->boxes);
  bw_carry_explore (carry, carry->region, move.from, (int) parent->man);
  while (at->cell != move.to || at->man != move.man)
    at++;
  return at;
}

void
bw_carry_insert_steps (const BwCarry *carry, const BwLanding *landing, GArray *pushes, guint place)
{
  for (const BwLanding *at = landing; at->before >= 0; at = &carry->landings[at->before])
    {
      BwPush push = { carry->landings[at->before].cell, at->direction };

      if (carry->way == BW_PULLING)
        push = bw_push_reverse (carry->puzzle, push);
      g_array_insert_val (pushes, place, push);
      place += carry->way == BW_PULLING;
    }
}

GArray *
bw_carry_trace (BwCarry *carry, const BwTranspositions *tree, BwCarried last)
{
  GArray *pushes = bw_pushes_new ();

  /* The line is found from its end, which for pulling is where it is played from. */
  for (BwCarried move = last; move.parent != BW_NO_NODE; move = bw_carried_to (tree, move.parent))
    bw_carry_insert_steps (carry, bw_carry_find (carry, tree, move), pushes,
                           carry->way == BW_PUSHING ? 0 : pushes->len);
  return pushes;
}
