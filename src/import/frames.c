#include "import/frames.h"

#include <string.h>

enum
{
  MOST_WALLS = 8,     /* symbols that are tried as the only wall */
  MOST_OUTSIDES = 4,  /* and as what lies around walls of several symbols */
  MOST_FRAMES = 48,   /* for one set of walls */
  TOLERATED_SHARE = 5 /* one grid in so many may be a draft with two men */
};

static gboolean
is_wall_role (BwCellRole role)
{
  return role < BW_OUTSIDE && bw_block_is_solid (role);
}

static gboolean
is_man_role (BwCellRole role)
{
  return role < BW_OUTSIDE && bw_block_is_man (role);
}

static gboolean
is_on_edge (const BwMap *grid, BwPoint at)
{
  return !bw_rect_contains (bw_rect_grow (bw_map_bounds (grid), -1), at);
}

/* Counts the symbols that are met first from the edge, through `outside`. */
static void
count_hull (const BwSample *sample, guint8 outside, guint counts[BW_MOST_SYMBOLS])
{
  BwSymbolSet barriers;

  for (guint symbol = 0; symbol < BW_MOST_SYMBOLS; symbol++)
    barriers.has[symbol] = symbol != outside && sample->scan->symbols[symbol].stated != BW_OUTSIDE;
  for (guint i = 0; i < sample->n_grids; i++)
    {
      const BwMap *grid = sample->grids[i].cells;
      g_auto (BwFlood) flood;

      bw_flood_init (&flood, grid);
      for (int cell = 0; cell < bw_map_area (grid); cell++)
        if (is_on_edge (grid, bw_map_point (grid, cell)))
          bw_flood_from (&flood, grid, cell, &barriers);
      for (int cell = 0; cell < bw_map_area (grid); cell++)
        if (barriers.has[grid->cells[cell]])
          counts[grid->cells[cell]] += is_on_edge (grid, bw_map_point (grid, cell))
                                       || flood.is_reached[cell - 1] || flood.is_reached[cell + 1]
                                       || flood.is_reached[cell - grid->width]
                                       || flood.is_reached[cell + grid->width];
    }
}

/* What the source states overrules `walls`. */
static void
add_wall_set (GArray *sets, const BwScan *scan, BwSymbolSet walls)
{
  for (guint symbol = 0; symbol < scan->n_symbols; symbol++)
    if (scan->symbols[symbol].stated != BW_NO_ROLE)
      walls.has[symbol] = is_wall_role (scan->symbols[symbol].stated);
  for (guint i = 0; i < sets->len; i++)
    if (memcmp (&g_array_index (sets, BwSymbolSet, i), &walls, sizeof walls) == 0)
      return;
  g_array_append_val (sets, walls);
}

static void
add_hull (GArray *sets, const BwSample *sample, guint8 outside)
{
  guint counts[BW_MOST_SYMBOLS] = { 0 };
  BwSymbolSet walls;

  count_hull (sample, outside, counts);
  for (guint symbol = 0; symbol < BW_MOST_SYMBOLS; symbol++)
    walls.has[symbol] = counts[symbol] > 0;
  add_wall_set (sets, sample->scan, walls);
}

static gboolean
states_wall (const BwScan *scan)
{
  for (guint symbol = 0; symbol < scan->n_symbols; symbol++)
    if (is_wall_role (scan->symbols[symbol].stated))
      return TRUE;
  return FALSE;
}

static GArray *
list_wall_sets (const BwSample *sample)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (BwSymbolSet));
  guint on_edge[BW_MOST_SYMBOLS] = { 0 };
  guint8 ranked[BW_MOST_SYMBOLS];
  guint count = bw_rank_symbols (sample->counts, ranked);

  add_wall_set (sets, sample->scan, (BwSymbolSet){ 0 });
  /* In a picture, the walls around the level have been found by their looks. */
  if (sample->scan->looks)
    return sets;
  for (guint i = 0; i < MIN (count, MOST_WALLS) && !states_wall (sample->scan); i++)
    {
      BwSymbolSet walls = { 0 };

      walls.has[ranked[i]] = TRUE;
      add_wall_set (sets, sample->scan, walls);
    }
  add_hull (sets, sample, BW_NO_SYMBOL);
  count_hull (sample, BW_NO_SYMBOL, on_edge);
  count = bw_rank_symbols (on_edge, ranked);
  for (guint i = 0; i < MIN (count, MOST_OUTSIDES); i++)
    add_hull (sets, sample, ranked[i]);
  return sets;
}

static guint
count_men (const BwSample *sample, guint grid, const BwSymbolSet *men)
{
  guint count = 0;

  for (guint symbol = 1; symbol < sample->scan->n_symbols; symbol++)
    count += men->has[symbol] ? sample->grids[grid].counts[symbol] : 0;
  return count;
}

static gboolean
may_be_man (const BwSample *sample, const BwFrame *frame, guint8 symbol)
{
  guint crowded = 0;

  if (frame->walls.has[symbol] || sample->scan->symbols[symbol].stated != BW_NO_ROLE)
    return FALSE;
  for (guint i = 0; i < sample->n_grids; i++)
    crowded += sample->grids[i].counts[symbol] > 0
               && sample->grids[i].counts[symbol] + count_men (sample, i, &frame->men) > 1;
  return crowded * TOLERATED_SHARE <= sample->spread[symbol];
}

/* Finds a man for each grid from `first` on that has none, in every way. */
static void
add_men (GArray *frames, guint limit, const BwSample *sample, BwFrame *frame, guint first)
{
  for (guint i = first; i < sample->n_grids; i++)
    {
      guint before = frames->len;

      if (count_men (sample, i, &frame->men) > 0)
        continue;
      for (guint symbol = 1; symbol < sample->scan->n_symbols && frames->len < limit; symbol++)
        if (sample->grids[i].counts[symbol] == 1 && may_be_man (sample, frame, symbol))
          {
            frame->men.has[symbol] = TRUE;
            add_men (frames, limit, sample, frame, i + 1);
            frame->men.has[symbol] = FALSE;
          }
      if (frames->len > before)
        return;
    }
  g_array_append_vals (frames, frame, 1);
}

GArray *
bw_list_frames (const BwSample *sample)
{
  g_autoptr (GArray) wall_sets = list_wall_sets (sample);
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (BwFrame));

  for (guint i = 0; i < wall_sets->len; i++)
    {
      BwFrame frame = { .walls = g_array_index (wall_sets, BwSymbolSet, i) };

      for (guint symbol = 0; symbol < sample->scan->n_symbols; symbol++)
        frame.men.has[symbol] = is_man_role (sample->scan->symbols[symbol].stated);
      add_men (frames, frames->len + MOST_FRAMES, sample, &frame, 0);
    }
  return frames;
}
