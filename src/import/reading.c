#include "import/reading.h"

#include <math.h>
#include <string.h>

#include "import/conventions.h"
#include "import/frames.h"

enum
{
  MOST_READINGS = 32,
  MOST_FREE = 10, /* symbols in the play area whose every role is tried */
  STEPS_A_FRAME = 150000,
  STEPS_WITH_LOOKS = 5000, /* which rule most roles out */
  MOST_FRAMES = 7,         /* that use up their steps */
  MOST_FLOODED = 40000000
};

/* Of a reading that shares a role among symbols, for each grid that has the rarer. */
static const double sharing_costs[BW_N_ROLES] = {
  [BW_LAND] = 2.5, [BW_SLOT] = 4, [BW_WALL] = 2,   [BW_BOX0] = 4,
  [BW_BOX1] = 4,   [BW_MAN0] = 1, [BW_MAN1] = 1.5,
};
static const double unusual_cost = 0.2;

/* A frame, with what its play areas hold. */
typedef struct
{
  BwFrame frame;
  double cost;
  guint *inside; /* for each grid, a count for each symbol; all 0 in a grid with no man */
  guint total[BW_MOST_SYMBOLS];
  guint spread[BW_MOST_SYMBOLS];  /* how many grids have the symbol inside */
  guint strayed[BW_MOST_SYMBOLS]; /* and outside */
  guint hugging[BW_MOST_SYMBOLS]; /* its sides inside that touch a wall or the same symbol */
} Census;

typedef struct
{
  int boxes, slots; /* the loose ones, and the empty ones */
  gboolean has_man;
} Tally;

typedef struct
{
  const BwSample *sample;
  GArray *readings;
  guint steps_left;

  const Census *census;
  guint8 order[BW_MOST_SYMBOLS]; /* the symbols inside, the most frequent first */
  guint n_inside;
  BwRoles roles;
  guint8 first[BW_N_ROLES];
  Tally *tallies; /* for each grid */
} Search;

static guint
count_hugged_sides (const BwMap *grid, int cell, const BwSymbolSet *walls)
{
  guint count = 0;

  for (BwDirection way = 0; way < BW_N_DIRECTIONS; way++)
    {
      guint8 next = bw_map_get (grid, bw_point_step (bw_map_point (grid, cell), way));

      count += walls->has[next] || next == grid->cells[cell];
    }
  return count;
}

static void
count_grid (Census *census, const BwSample *sample, guint index)
{
  const BwSampleGrid *grid = &sample->grids[index];
  guint *inside = census->inside + (gsize) index * sample->scan->n_symbols;
  guint men = 0;
  int wall_shapes = 0;
  g_auto (BwFlood) flood;

  bw_flood_init (&flood, grid->cells);
  for (int cell = 0; cell < bw_map_area (grid->cells); cell++)
    if (census->frame.men.has[grid->cells->cells[cell]] && men++ == 0)
      bw_flood_from (&flood, grid->cells, cell, &census->frame.walls);
  census->cost +=
      men == 0 ? BW_COST_NO_PUZZLE : (men > 1) * BW_COST_MANY_MEN + flood.meets_edge * BW_COST_OPEN;
  for (int i = 0; i < flood.count; i++)
    {
      guint8 symbol = grid->cells->cells[flood.cells[i]];

      inside[symbol]++;
      census->hugging[symbol] +=
          count_hugged_sides (grid->cells, flood.cells[i], &census->frame.walls);
    }
  for (guint symbol = 1; symbol < sample->scan->n_symbols && men > 0; symbol++)
    {
      census->total[symbol] += inside[symbol];
      census->spread[symbol] += inside[symbol] > 0;
      census->strayed[symbol] += inside[symbol] < grid->counts[symbol];
      wall_shapes += census->frame.walls.has[symbol] && grid->counts[symbol] > 0
                     && sample->scan->symbols[symbol].stated == BW_NO_ROLE;
    }
  /* With walls of enough shapes, a small room can be found in any text. */
  census->cost += 0.01 * wall_shapes + 3 * MAX (wall_shapes - 1 - flood.count / 3.0, 0);
}

static Census *
take_census (const BwSample *sample, const BwFrame *frame)
{
  Census *census = g_new0 (Census, 1);

  census->frame = *frame;
  census->inside = g_new0 (guint, (gsize) sample->n_grids * sample->scan->n_symbols);
  for (guint i = 0; i < sample->n_grids; i++)
    count_grid (census, sample, i);
  return census;
}

static void
free_census (Census *census)
{
  g_free (census->inside);
  g_free (census);
}

static int
compare_censuses (gconstpointer a, gconstpointer b)
{
  double difference = (*(const Census *const *) a)->cost - (*(const Census *const *) b)->cost;

  return (difference > 0) - (difference < 0);
}

/* A reading that costs more cannot win, even if the solver refutes the others. */
static double
find_cutoff (const Search *search)
{
  const BwReading *kept = (const BwReading *) search->readings->data;
  guint count = search->readings->len;

  return count == 0 ? INFINITY
         : count < MOST_READINGS
             ? kept[0].cost + (BW_COST_UNSOLVABLE + 3.0) * search->sample->n_grids
             : kept[count - 1].cost;
}

static void
keep (Search *search, double cost, double of_counts)
{
  BwReading reading = { search->roles, cost, of_counts };
  GArray *readings = search->readings;
  guint place = 0;

  for (guint i = 0; i < search->n_inside; i++)
    {
      guint8 symbol = search->order[i];

      if (reading.roles.of[symbol] != BW_WALL)
        reading.identity = reading.identity * 1000003
                           + ((guint64) search->census->total[symbol] << 12 | symbol << 4
                              | reading.roles.of[symbol]);
    }
  for (guint i = 0; i < readings->len; i++)
    if (g_array_index (readings, BwReading, i).identity == reading.identity)
      {
        if (g_array_index (readings, BwReading, i).cost <= cost)
          return;
        g_array_remove_index (readings, i);
        break;
      }
  while (place < readings->len && g_array_index (readings, BwReading, place).cost <= cost)
    place++;
  g_array_insert_val (readings, place, reading);
  g_array_set_size (readings, MIN (readings->len, MOST_READINGS));
}

double
bw_count_cost (const BwScan *scan, int boxes, int slots)
{
  /* A picture's tiles say more than the counts do, so it may well show a draft. */
  double least = scan->looks ? BW_COST_DRAFT : BW_COST_MISMATCH;

  if (boxes == 0 || slots == 0)
    return BW_COST_NO_PUZZLE;
  return boxes == slots
             ? 0
             : least + (2 * BW_COST_MISMATCH - least) * ABS (boxes - slots) / MAX (boxes, slots);
}

static double
hugged_share (const Census *census, guint8 symbol)
{
  return (double) census->hugging[symbol] / (BW_N_DIRECTIONS * census->total[symbol]);
}

/* Most of a play area is bare, the man seldom starts on a slot, and slots keep to the walls and to
 * each other more than boxes do. */
static double
layout_cost (const Search *search)
{
  guint8 slot = search->first[BW_SLOT];
  guint8 box = search->first[BW_BOX0];
  const guint *total = search->census->total;
  gboolean is_crowded =
      search->n_inside > 0 && total[search->order[0]] > total[search->first[BW_LAND]];

  return is_crowded * (search->sample->scan->looks ? 3.0 : 1.0)
         + (search->first[BW_MAN0] == BW_NO_SYMBOL) * 0.1
         + (slot && box && hugged_share (search->census, slot) < hugged_share (search->census, box))
               * 0.1;
}

static void
finish (Search *search, double cost)
{
  const BwScan *scan = search->sample->scan;
  double of_counts = 0;

  for (guint i = 0; i < search->sample->n_grids; i++)
    if (search->tallies[i].has_man)
      of_counts += bw_count_cost (scan, search->tallies[i].boxes, search->tallies[i].slots);
  cost += of_counts;
  if (cost >= find_cutoff (search))
    return;
  cost += layout_cost (search);
  if (scan->looks)
    cost += bw_looks_legend_cost (scan->looks, search->first);
  for (guint i = 0; i < search->n_inside && !scan->looks; i++)
    cost += !bw_is_conventional (scan->symbols[search->order[i]].text,
                                 search->roles.of[search->order[i]])
            * unusual_cost;
  if (cost < find_cutoff (search))
    keep (search, cost, of_counts);
}

static void
find_role_costs (const Search *search, guint8 symbol, double costs[BW_N_ROLES])
{
  /* Boxes on slots are a common ornament. */
  static const double stranded_costs[BW_N_ROLES] = {
    [BW_SLOT] = BW_COST_STRANDED, [BW_BOX0] = BW_COST_STRANDED, [BW_BOX1] = 1
  };
  const BwScan *scan = search->sample->scan;
  const Census *census = search->census;

  if (scan->symbols[symbol].stated != BW_NO_ROLE)
    memset (costs, 0, BW_N_ROLES * sizeof *costs);
  else if (scan->looks)
    bw_looks_find_role_costs (scan->looks, search->first, symbol, costs);
  else
    for (guint role = 0; role < BW_N_ROLES; role++)
      costs[role] =
          stranded_costs[role] * census->strayed[symbol]
          + (search->first[role] || role == BW_WALL) * sharing_costs[role] * census->spread[symbol];
}

static gboolean
may_take (const Search *search, guint depth, BwCellRole role)
{
  guint8 symbol = search->order[depth];
  BwCellRole stated = search->sample->scan->symbols[symbol].stated;

  if (stated != BW_NO_ROLE)
    return role == stated;
  if (role == BW_OUTSIDE || role == BW_BRICK)
    return FALSE;
  if (search->census->frame.men.has[symbol])
    return bw_block_is_man (role);
  if (depth >= MOST_FREE)
    return role == (hugged_share (search->census, symbol) > 0.2 ? BW_WALL : BW_LAND);
  return !bw_block_is_man (role);
}

static void
count_in (Search *search, guint8 symbol, BwCellRole role, int sign)
{
  const guint *inside = search->census->inside + symbol;

  for (guint i = 0; i < search->sample->n_grids; i++, inside += search->sample->scan->n_symbols)
    if (role == BW_BOX0)
      search->tallies[i].boxes += sign * (int) *inside;
    else if (role == BW_SLOT || role == BW_MAN1)
      search->tallies[i].slots += sign * (int) *inside;
}

static void
assign (Search *search, guint depth, double cost)
{
  if (depth == search->n_inside)
    {
      finish (search, cost);
      return;
    }

  guint8 symbol = search->order[depth];
  double costs[BW_N_ROLES];

  find_role_costs (search, symbol, costs);
  for (guint role = 0; role < BW_N_ROLES; role++)
    costs[role] = may_take (search, depth, role) ? cost + costs[role] : INFINITY;
  while (search->steps_left > 0 || search->readings->len == 0)
    {
      BwCellRole role = 0;

      for (guint other = 1; other < BW_N_ROLES; other++)
        role = costs[other] < costs[role] ? other : role;
      if (costs[role] >= find_cutoff (search))
        return;

      guint8 first = search->first[role];

      search->steps_left -= search->steps_left > 0;
      search->roles.of[symbol] = role;
      search->first[role] = first ? first : symbol;
      count_in (search, symbol, role, 1);
      assign (search, depth + 1, costs[role]);
      count_in (search, symbol, role, -1);
      search->first[role] = first;
      costs[role] = INFINITY;
    }
}

static void
search_frame (Search *search, const Census *census)
{
  const BwScan *scan = search->sample->scan;

  search->census = census;
  search->n_inside = bw_rank_symbols (census->total, search->order);
  for (guint symbol = 0; symbol < scan->n_symbols; symbol++)
    search->roles.of[symbol] = scan->symbols[symbol].stated != BW_NO_ROLE
                                   ? scan->symbols[symbol].stated
                               : census->frame.walls.has[symbol] ? BW_WALL
                                                                 : BW_OUTSIDE;
  for (guint i = 0; i < search->sample->n_grids; i++)
    {
      search->tallies[i] = (Tally){ 0 };
      for (guint symbol = 0; symbol < scan->n_symbols; symbol++)
        search->tallies[i].has_man |= census->inside[(gsize) i * scan->n_symbols + symbol] > 0;
    }
  assign (search, 0, census->cost);
}

GArray *
bw_find_readings (const BwSample *sample)
{
  g_autoptr (GArray) frames = bw_list_frames (sample);
  g_autoptr (GPtrArray) censuses = g_ptr_array_new_with_free_func ((GDestroyNotify) free_census);
  g_autofree Tally *tallies = g_new (Tally, sample->n_grids);
  Search search = { .sample = sample,
                    .readings = g_array_new (FALSE, FALSE, sizeof (BwReading)),
                    .tallies = tallies };
  guint each = sample->scan->looks ? STEPS_WITH_LOOKS : STEPS_A_FRAME;
  guint steps = 0;

  for (guint i = 0; i < frames->len && (guint64) i * sample->n_cells < MOST_FLOODED; i++)
    g_ptr_array_add (censuses, take_census (sample, &g_array_index (frames, BwFrame, i)));
  g_ptr_array_sort (censuses, compare_censuses);
  for (guint i = 0; i < censuses->len && steps < MOST_FRAMES * each; i++)
    {
      search.steps_left = each;
      search_frame (&search, censuses->pdata[i]);
      steps += each - search.steps_left;
    }
  return search.readings;
}
