#include "import/text/sieve.h"

#include "import/text/alphabet.h"
#include "import/text/rooms.h"
#include "import/text/titles.h"

enum
{
  LEVEL_SYMBOLS = 4, /* the fewest that a level has */
  USUAL_SYMBOLS = 8,
  MOST_SYMBOLS = 96,
  LEAST_WALLS = 8,
  LONG_ROW = 24
};

/* Strips that are sure to be of one level: its rooms and the walls around them. */
typedef struct
{
  guint first, end, left, right;
  gboolean has_single;
} Core;

typedef struct
{
  const BwTable *table;
  const BwRows *rows;
  BwCell wall;
  BwTally tally;
  guint8 *is_known;  /* for each symbol: it is of the levels' alphabet */
  guint8 *is_beside; /* it stands beside some level, as quotes and commas do */
  guint8 *in_scan;   /* its index there */
  GArray *cores;
  guint next_core;
  BwGridSet *finding;
  GArray *spans; /* of BwRowSpan, for each grid */
} Sieve;

static BwLines
lines_of (const Sieve *self, guint first, guint end)
{
  return (
      BwLines){ bw_rows_get (self->rows, bw_table_strip (self->table, first)->row)->line,
                bw_rows_get (self->rows, bw_table_strip (self->table, end - 1)->row)->last_line };
}

static Core
join_cores (const Core *upper, const Core *lower)
{
  return (Core){ upper->first, MAX (upper->end, lower->end), MIN (upper->left, lower->left),
                 MAX (upper->right, lower->right), upper->has_single || lower->has_single };
}

static void
add_core (Sieve *self, const BwTextRoom *room)
{
  Core core = { room->top - 1, room->bottom + 2, room->left - 1, room->right + 1,
                room->has_single };
  Core *last = self->cores->len ? &g_array_index (self->cores, Core, self->cores->len - 1) : NULL;

  if (last && core.first < last->end)
    *last = join_cores (last, &core);
  else
    g_array_append_val (self->cores, core);
}

static void
learn_from_rooms (Sieve *self, const GArray *rooms)
{
  g_auto (BwPlaces) places = bw_places_make ();

  for (guint i = 0; i < rooms->len; i++)
    bw_places_add (&places, g_array_index (rooms, BwTextRoom, i).symbols,
                   g_array_index (rooms, BwTextRoom, i).n_symbols);

  g_autofree guint8 *is_kin = bw_places_find_kin (&places, &self->tally);

  for (guint i = 0; i < rooms->len; i++)
    {
      const BwTextRoom *room = &g_array_index (rooms, BwTextRoom, i);

      if (is_kin[i])
        add_core (self, room);
      else if (room->n_symbols < USUAL_SYMBOLS && room->bottom > room->top)
        bw_grid_set_leave_out (self->finding, lines_of (self, room->top - 1, room->bottom + 2));
    }
  for (guint i = 0; i < self->cores->len; i++)
    {
      const Core *core = &g_array_index (self->cores, Core, i);

      for (guint y = core->first; y < core->end; y++)
        for (guint x = 0; x < bw_table_width (self->table, y); x++)
          (x >= core->left && x <= core->right
               ? self->is_known
               : self->is_beside)[bw_table_cells (self->table, y)[x]] = TRUE;
    }
}

/* Its symbols are few, and run along and across it; words and columns of figures do not. */
static gboolean
looks_like_grid (Sieve *self, guint first, guint end)
{
  guint solid = 0;
  guint along = 0;
  guint across = 0;

  bw_tally_strips (&self->tally, self->table, first, end);
  if (end - first < BW_LEAST_SIDE || self->tally.n_seen < LEVEL_SYMBOLS - 1
      || self->tally.n_seen > MIN (MOST_SYMBOLS, self->tally.total / 2))
    return FALSE;
  for (guint y = first; y < end; y++)
    for (guint x = 0; x < bw_table_width (self->table, y); x++)
      {
        const BwCell *cell = bw_table_cells (self->table, y) + x;

        if (bw_table_is_blank (self->table, *cell))
          continue;
        solid++;
        along += x > 0 && cell[-1] == *cell;
        across += y > first && x < bw_table_width (self->table, y - 1)
                  && bw_table_cells (self->table, y - 1)[x] == *cell;
      }
  return along * 6 > solid && across * 8 > solid;
}

static gboolean
add_place (Sieve *self, BwPlaces *places, guint first, guint end)
{
  if (!looks_like_grid (self, first, end))
    return FALSE;
  bw_places_add (places, self->tally.seen, self->tally.n_seen);
  g_array_append_vals (self->cores, &(Core){ first, end }, 1);
  return TRUE;
}

/* Rows of one width, where they are most of a run; or else the run as a whole. */
static void
add_places_of_run (Sieve *self, BwPlaces *places, guint first, guint end)
{
  guint even_rows = 0;

  for (guint y = first, start = first; y <= end; y++)
    if (y == end || !bw_table_is_even (self->table, MAX (y, first + 1) - 1, y + 1))
      {
        even_rows += y - start >= BW_LEAST_SIDE ? y - start : 0;
        start = y;
      }
  bw_tally_strips (&self->tally, self->table, first, end);
  if ((even_rows * 3 < (end - first) * 2 || self->tally.n_seen <= USUAL_SYMBOLS)
      && add_place (self, places, first, end))
    return;
  for (guint y = first + 1, start = first; y <= end; y++)
    if (y == end || !bw_table_is_even (self->table, y - 1, y + 1))
      {
        add_place (self, places, start, y);
        start = y;
      }
}

static void
learn_from_shapes (Sieve *self)
{
  g_auto (BwPlaces) places = bw_places_make ();

  for (guint y = 0, end = 0; y < self->table->strips->len; y = end)
    add_places_of_run (self, &places, y, end = bw_table_run_end (self->table, y));

  g_autofree guint8 *is_kin = bw_places_find_kin (&places, &self->tally);

  for (guint i = 0; i < self->cores->len; i++)
    {
      const Core *place = &g_array_index (self->cores, Core, i);

      bw_tally_strips (&self->tally, self->table, place->first, place->end);
      for (guint k = 0; is_kin[i] && k < self->tally.n_seen; k++)
        self->is_known[self->tally.seen[k]] = TRUE;
      if (!is_kin[i] && self->tally.n_seen <= USUAL_SYMBOLS)
        bw_grid_set_leave_out (self->finding, lines_of (self, place->first, place->end));
    }
  g_array_set_size (self->cores, 0);
}

static guint
count_strangers (const Sieve *self, guint y)
{
  const BwCell *cells = bw_table_cells (self->table, y);
  guint count = 0;

  for (guint x = 0; x < bw_table_width (self->table, y); x++)
    count += !self->is_known[cells[x]] && !self->is_beside[cells[x]]
             && !bw_table_is_blank (self->table, cells[x]);
  return count;
}

static guint
count_in_strip (const Sieve *self, guint y, BwCell symbol)
{
  guint count = 0;

  for (guint x = 0; x < bw_table_width (self->table, y); x++)
    count += bw_table_cells (self->table, y)[x] == symbol;
  return count;
}

static gboolean
is_plain_member (const Sieve *self, guint y)
{
  guint known = 0;

  for (guint x = 0; x < bw_table_width (self->table, y); x++)
    known += self->is_known[bw_table_cells (self->table, y)[x]];
  return known >= BW_LEAST_SIDE && count_strangers (self, y) == 0;
}

/* Between two rows of a level, a row may bring a symbol of its own. */
static gboolean
is_member (const Sieve *self, guint y, guint first, guint end)
{
  return is_plain_member (self, y)
         || (y > first && y + 1 < end && count_strangers (self, y) > 0
             && count_strangers (self, y) * 4 <= bw_table_width (self->table, y)
             && is_plain_member (self, y - 1) && is_plain_member (self, y + 1));
}

/* The cells of a strip that are of the grid: without the code or the remarks on either side. */
static void
find_extent (const Sieve *self, const Core *core, guint y, guint *start, guint *end)
{
  const BwCell *cells = bw_table_cells (self->table, y);
  guint width = bw_table_width (self->table, y);

  *start = core ? MIN (core->left, width) : 0;
  *end = core ? MIN (core->right + 1, width) : width;
  while (*start > 0 && self->is_known[cells[*start - 1]])
    --*start;
  while (*end < width && self->is_known[cells[*end]])
    ++*end;
}

static gboolean
is_margin (const Sieve *self, const Core *core, BwCell cell)
{
  return bw_table_is_blank (self->table, cell) && cell != self->wall
         && (core || self->wall || !self->is_known[cell]);
}

static BwRect
find_frame (const Sieve *self, const Core *core, guint first, guint end)
{
  guint left = G_MAXINT;
  guint right = 0;

  for (guint y = first, start = 0, stop = 0; y < end; y++)
    {
      const BwCell *cells = bw_table_cells (self->table, y);

      find_extent (self, core, y, &start, &stop);
      for (guint x = start; x < stop; x++)
        if (!is_margin (self, core, cells[x]))
          {
            left = MIN (left, x);
            right = MAX (right, x + 1);
          }
    }
  return (BwRect){ left, first, (int) right - (int) left, end - first };
}

static gboolean
copy_cells (Sieve *self, const Core *core, BwRect frame, BwMap *map)
{
  for (guint y = frame.y, start = 0, end = 0; y < (guint) (frame.y + frame.height); y++)
    {
      find_extent (self, core, y, &start, &end);
      for (guint x = MAX (start, (guint) frame.x); x < MIN (end, (guint) (frame.x + frame.width));
           x++)
        {
          BwCell cell = bw_table_cells (self->table, y)[x];

          if (!self->in_scan[cell])
            self->in_scan[cell] =
                bw_scan_add_symbol (self->finding->scan, self->table->symbols->pdata[cell]);
          if (!self->in_scan[cell])
            return FALSE;
          bw_map_set (map, (BwPoint){ x - frame.x, y - frame.y }, self->in_scan[cell]);
        }
    }
  return TRUE;
}

static void
add_grid (Sieve *self, const Core *core, guint first, guint end)
{
  BwRect frame = find_frame (self, core, first, end);
  BwLines lines = lines_of (self, first, end);
  BwRowSpan span = { bw_table_strip (self->table, first)->row,
                     bw_table_strip (self->table, end - 1)->row + 1 };
  g_autoptr (BwMap) map =
      frame.width > 0 ? bw_grid_set_start_grid (self->finding, frame.width, frame.height, lines)
                      : NULL;

  self->finding->n_enclosed += core != NULL;
  if (!map || !copy_cells (self, core, frame, map))
    {
      bw_grid_set_leave_out (self->finding, lines);
      return;
    }
  bw_scan_add_grid (self->finding->scan, map, NULL, lines.line, lines.last_line);
  g_array_append_val (self->spans, span);
}

/* Whether a row at the edge of a grid is a rule or a header rather than a part of it. `width` is
 * that of the other rows if they have but one, or 0. */
static gboolean
is_trimming (const Sieve *self, guint y, guint width)
{
  guint own = bw_table_width (self->table, y);
  guint walls = count_in_strip (self, y, self->wall);
  gboolean is_uniform = count_in_strip (self, y, *bw_table_cells (self->table, y)) == own;

  if (!self->wall)
    return width > 0 && (is_uniform ? own > width : own * 2 <= width);
  return count_strangers (self, y) > 0 || (walls == 0 && is_uniform)
         || (width > 0 && own != width && (walls * 2 < own || own > width));
}

static guint
find_even_width (const Sieve *self, guint first, guint end)
{
  return first < end && bw_table_is_even (self->table, first, end)
             ? bw_table_width (self->table, first)
             : 0;
}

/* Rows of the alphabet in which no room is closed. */
static void
take_open_rows (Sieve *self, guint first, guint end)
{
  if (end - first > BW_LEAST_SIDE)
    {
      guint width = find_even_width (self, first + 1, end - 1);

      first += is_trimming (self, first, self->wall ? 0 : width);
      end -= is_trimming (self, end - 1, self->wall ? 0 : width);
    }
  bw_tally_strips (&self->tally, self->table, first, end);

  const BwTally *tally = &self->tally;
  gboolean is_high = end - first >= BW_LEAST_SIDE;

  if (self->wall && tally->counts[self->wall] < LEAST_WALLS)
    return;
  if (is_high && tally->n_seen >= LEVEL_SYMBOLS && bw_tally_has_single (tally))
    add_grid (self, NULL, first, end);
  else if (is_high || (self->wall && end - first > 1)
               ? tally->n_seen > 1
               : tally->n_seen >= LEVEL_SYMBOLS && tally->total >= LONG_ROW)
    bw_grid_set_leave_out (self->finding, lines_of (self, first, end));
}

/* Takes the next core, with those around it that have no man and so are ornaments. */
static Core
take_core (Sieve *self, guint end)
{
  Core core = g_array_index (self->cores, Core, self->next_core++);

  for (; self->next_core < self->cores->len; self->next_core++)
    {
      const Core *next = &g_array_index (self->cores, Core, self->next_core);

      if (next->first >= end || (core.has_single && next->has_single))
        break;
      core = join_cores (&core, next);
    }
  return core;
}

static guint
find_next_core (const Sieve *self, guint end)
{
  return self->next_core < self->cores->len
             ? MIN (g_array_index (self->cores, Core, self->next_core).first, end)
             : end;
}

/* Where two levels touch, the rows between their rooms are shared out at a rule or a header, or
 * else in the middle. */
static guint
find_border (const Sieve *self, guint first, guint end, guint width)
{
  for (guint y = first; y < end; y++)
    if (is_trimming (self, y, width))
      return y;
  return (first + end) / 2;
}

static void
take_stretch (Sieve *self, guint first, guint end)
{
  while (find_next_core (self, end) < end)
    {
      Core core = take_core (self, end);
      guint width = find_even_width (self, core.first, core.end);
      guint next = find_next_core (self, end);
      guint limit = next < end ? find_border (self, core.end, next, width) : end;
      guint top = core.first;
      guint bottom = core.end;

      while (top > first && !is_trimming (self, top - 1, width))
        top--;
      while (bottom < limit && !is_trimming (self, bottom, width))
        bottom++;
      if (first < top)
        take_open_rows (self, first, top);
      add_grid (self, &core, top, bottom);
      first = bottom;
    }
  if (first < end)
    take_open_rows (self, first, end);
}

static void
take_run (Sieve *self, guint first, guint end)
{
  for (guint y = first; y < end; y++)
    {
      guint start = y;

      for (guint core = self->next_core; y < end;)
        if (core < self->cores->len && g_array_index (self->cores, Core, core).first == y)
          y = g_array_index (self->cores, Core, core++).end;
        else if (is_member (self, y, first, end))
          y++;
        else
          break;
      take_stretch (self, start, y);
    }
}

BwGridSet *
bw_sieve (const BwTable *table, const BwRows *rows, BwCell wall, const GArray *rooms)
{
  g_autofree guint8 *is_known = g_new0 (guint8, table->symbols->len);
  g_autofree guint8 *is_beside = g_new0 (guint8, table->symbols->len);
  g_autofree guint8 *in_scan = g_new0 (guint8, table->symbols->len);
  g_autoptr (GArray) cores = g_array_new (FALSE, FALSE, sizeof (Core));
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (BwRowSpan));
  Sieve self = { table,   rows,  wall, bw_tally_make (table), is_known, is_beside,
                 in_scan, cores, 0,    bw_grid_set_new (),    spans };

  if (wall)
    learn_from_rooms (&self, rooms);
  else
    learn_from_shapes (&self);
  for (guint y = 0, end = 0; y < table->strips->len; y = end)
    take_run (&self, y, end = bw_table_run_end (table, y));
  bw_find_titles (self.finding->scan, rows, spans);
  bw_tally_clear (&self.tally);
  return self.finding;
}
