#include "import/text/code/pieces.h"

#include "import/text/rooms.h"

enum
{
  MOST_WALLS = 2 /* symbols that are tried */
};

typedef struct
{
  guint first, end;
  guint indent;
} Board;

/* A spot, on the board that it belongs to. */
typedef struct
{
  const BwListedPiece *spot;
  const Board *board;
} Piece;

typedef struct
{
  gboolean is_exchanged;
  guint origin;
} Counting;

typedef struct
{
  const BwTable *table;
  GArray *boards, *pieces;
  BwTally tally;
  BwCell wall, floor;
} Placer;

static guint
measure_indent (const BwTable *table, guint first, guint end)
{
  guint indent = G_MAXUINT;

  for (guint y = first; y < end; y++)
    {
      guint x = 0;

      while (x < bw_table_width (table, y)
             && bw_table_is_blank (table, bw_table_cells (table, y)[x]))
        x++;
      indent = MIN (indent, x);
    }
  return indent;
}

static void
list_boards (Placer *self)
{
  for (guint y = 0, end = 0; y < self->table->strips->len; y = end)
    if (bw_table_may_be_layer (self->table, &self->tally, y,
                               end = bw_table_run_end (self->table, y)))
      g_array_append_vals (self->boards, &(Board){ y, end, measure_indent (self->table, y, end) },
                           1);
}

static guint
count_boards_before (const Placer *self, guint row)
{
  guint low = 0;

  for (guint high = self->boards->len; low < high;)
    if (bw_table_strip (self->table, g_array_index (self->boards, Board, (low + high) / 2).first)
            ->row
        < row)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

/* Where brackets hold several boards, the first spot tells whether spots lead or follow. */
static void
list_pieces (Placer *self, const GArray *spots)
{
  gboolean do_lead =
      count_boards_before (self, g_array_index (spots, BwListedPiece, 0).row) == 0
      && count_boards_before (self, g_array_index (spots, BwListedPiece, spots->len - 1).row)
             < self->boards->len;

  for (guint i = 0; i < spots->len; i++)
    {
      const BwListedPiece *spot = &g_array_index (spots, BwListedPiece, i);
      int first = count_boards_before (self, spot->first);
      int end = count_boards_before (self, spot->end);
      int index = (int) count_boards_before (self, spot->row) - !do_lead;

      if (first < end)
        g_array_append_vals (
            self->pieces,
            &(Piece){ spot, &g_array_index (self->boards, Board, CLAMP (index, first, end - 1)) },
            1);
    }
}

/* Returns its index among the cells, or -1 if it is off the board or on a wall. */
static gint64
locate (const Placer *self, Piece piece, Counting counting)
{
  gboolean is_exchanged = counting.is_exchanged && piece.spot->axes != BW_AXES_SURE;
  guint x = (is_exchanged ? piece.spot->y : piece.spot->x) - counting.origin;
  guint y = (is_exchanged ? piece.spot->x : piece.spot->y) - counting.origin;

  if (x > BW_MAX_SIDE || y >= piece.board->end - piece.board->first)
    return -1;
  x += piece.board->indent;
  y += piece.board->first;
  return x < bw_table_width (self->table, y) && bw_table_cells (self->table, y)[x] != self->wall
             ? (gint64) bw_table_strip (self->table, y)->start + x
             : -1;
}

static guint
count_fitting (const Placer *self, Counting counting)
{
  guint count = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    count += locate (self, g_array_index (self->pieces, Piece, i), counting) >= 0;
  return count;
}

/* Tallies the other symbols that lie between two of `wall`, which may be 0 for all. Returns how
 * many are like the cells to their right and below, as those of floors are and those of walls
 * are not. */
static guint
tally_between (Placer *self, BwCell wall)
{
  const BwTable *table = self->table;
  guint broad = 0;

  bw_tally_reset (&self->tally);
  for (guint i = 0; i < self->boards->len; i++)
    for (guint y = g_array_index (self->boards, Board, i).first;
         y + 1 < g_array_index (self->boards, Board, i).end; y++)
      {
        const BwCell *cells = bw_table_cells (table, y);
        guint start = 0;
        guint end = MIN (bw_table_width (table, y), bw_table_width (table, y + 1));

        while (wall && start < end && cells[start] != wall)
          start++;
        while (wall && start < end && cells[end - 1] != wall)
          end--;
        for (guint x = start; x + 1 < end; x++)
          if (cells[x] != wall)
            {
              bw_tally_add (&self->tally, cells[x]);
              broad += cells[x] == cells[x + 1] && cells[x] == bw_table_cells (table, y + 1)[x];
            }
      }
  return broad;
}

/* A margin has the floor between it too, but the walls besides. */
static double
rate_wall (Placer *self, BwCell wall)
{
  double broad = tally_between (self, wall) + 0.5;

  return broad * broad / (self->tally.total + 8);
}

/* Leaves the tally of what lies between the walls. */
static void
set_wall (Placer *self, BwCell wall)
{
  self->wall = wall;
  self->floor = 0;
  tally_between (self, wall);
  for (guint i = 0; i < self->tally.n_seen; i++)
    if (self->tally.counts[self->tally.seen[i]] > self->tally.counts[self->floor])
      self->floor = self->tally.seen[i];
}

/* What a piece stands on is a slot; and what is drawn on a slot is a box, or the one man. */
static BwTraits
guess_ground (const Placer *self, BwTraits piece, BwCell ground, BwTraits listed)
{
  gboolean is_single = self->tally.counts[ground] <= self->boards->len;

  if (piece != BW_IS_SLOT)
    return listed & BW_IS_SLOT || (piece == BW_IS_MAN && is_single) ? 0 : BW_IS_SLOT;
  if (is_single && !(listed & BW_IS_MAN))
    return BW_IS_MAN;
  return listed & BW_IS_BOX ? 0 : BW_IS_BOX;
}

/* `names` is the first of the symbols for the roles. */
static BwTable *
place (Placer *self, Counting counting, BwCell names)
{
  BwTable *out = bw_table_new (self->table->symbols);
  g_autofree guint8 *traits = g_new0 (guint8, self->table->cells->len);
  g_autofree guint8 *has_man = g_new0 (guint8, self->boards->len);
  BwTraits listed = 0;

  g_array_append_vals (out->cells, self->table->cells->data, self->table->cells->len);
  g_array_append_vals (out->strips, self->table->strips->data, self->table->strips->len);
  for (guint i = 0; i < self->pieces->len; i++)
    listed |= g_array_index (self->pieces, Piece, i).spot->piece;
  for (guint i = 0; i < self->pieces->len; i++)
    {
      Piece piece = g_array_index (self->pieces, Piece, i);
      gint64 index = locate (self, piece, counting);
      guint8 *is_manned = &has_man[piece.board - (const Board *) self->boards->data];

      /* The program's own variable for him may follow the levels. */
      if (index < 0 || (piece.spot->piece == BW_IS_MAN && *is_manned))
        continue;

      BwCell ground = g_array_index (self->table->cells, BwCell, index);

      *is_manned |= piece.spot->piece == BW_IS_MAN;
      traits[index] |= piece.spot->piece;
      if (ground != self->floor)
        traits[index] |= guess_ground (self, piece.spot->piece, ground, listed);
      g_array_index (out->cells, BwCell, index) = names + bw_traits_role (traits[index]);
    }
  return out;
}

static BwCell
add_role_names (GPtrArray *symbols)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    g_ptr_array_add (symbols, g_strdup (bw_role_name (role)));
  return symbols->len - BW_N_ROLES;
}

static gboolean
is_same (const BwTable *a, const BwTable *b)
{
  return memcmp (a->cells->data, b->cells->data, a->cells->len * sizeof (BwCell)) == 0;
}

static void
try_countings (Placer *self, GPtrArray *tables)
{
  static const Counting countings[] = { { FALSE, 0 }, { TRUE, 0 }, { FALSE, 1 }, { TRUE, 1 } };
  guint counts[G_N_ELEMENTS (countings)];
  guint best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (countings); i++)
    if ((counts[i] = count_fitting (self, countings[i])) > counts[best])
      best = i;
  /* A variable of the program may have passed for a piece. */
  if (counts[best] + self->pieces->len / 10 + (self->pieces->len > 2) < self->pieces->len)
    return;

  BwCell names = add_role_names (self->table->symbols);

  g_ptr_array_add (tables, place (self, countings[best], names));
  if (countings[best].is_exchanged || counts[best + 1] < counts[best]
      || g_array_index (self->pieces, Piece, 0).spot->axes != BW_AXES_BARE)
    return;
  g_ptr_array_add (tables, place (self, countings[best + 1], names));
  if (is_same (tables->pdata[0], tables->pdata[1]))
    g_ptr_array_set_size (tables, 1);
}

/* The likeliest first. A board with no corners has no walls. */
static void
try_walls (Placer *self, GPtrArray *tables)
{
  BwCell walls[BW_MOST_WALLS] = { 0 };
  double scores[BW_MOST_WALLS] = { 0 };
  guint count = bw_find_walls (self->table, &self->tally, walls);

  for (guint i = 0; i < count; i++)
    scores[i] = rate_wall (self, walls[i]);
  for (guint tries = 0; tries < CLAMP (count, 1, MOST_WALLS) && tables->len == 0; tries++)
    {
      guint best = 0;

      for (guint i = 1; i < count; i++)
        best = scores[i] > scores[best] ? i : best;
      scores[best] = -1;
      set_wall (self, walls[best]);
      try_countings (self, tables);
    }
}

GPtrArray *
bw_table_place_pieces (const BwTable *table, const BwRows *rows)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_table_free);

  if (rows->spots->len == 0)
    return tables;

  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (Board));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Placer self = { table, boards, pieces, bw_tally_make (table) };

  list_boards (&self);
  list_pieces (&self, rows->spots);
  if (pieces->len > 0)
    try_walls (&self, tables);
  bw_tally_clear (&self.tally);
  return tables;
}
