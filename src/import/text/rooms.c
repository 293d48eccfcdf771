#include "import/text/rooms.h"

enum
{
  LEAST_SYMBOLS = 3,
  LEAST_WALLS = 8
};

typedef struct
{
  guint x, y;
} Spot;

typedef struct
{
  const BwTable *table;
  BwTally *tally;
  BwCell wall;
  guint first, end; /* of the run */
  guint8 *is_seen;
  GArray *waiting; /* of Spot */
} Flood;

guint
bw_find_walls (const BwTable *table, BwTally *tally, BwCell walls[BW_MOST_WALLS])
{
  /* Three of a square of four cells make a corner, which neither a rule nor a margin has. */
  bw_tally_reset (tally);
  for (guint y = 1; y < table->strips->len; y++)
    {
      const BwCell *above = bw_table_cells (table, y - 1);
      const BwCell *cells = bw_table_cells (table, y);
      guint shared = MIN (bw_table_width (table, y), bw_table_width (table, y - 1));

      for (guint x = 1; x < shared && !bw_table_strip (table, y)->is_first; x++)
        if (cells[x] == cells[x - 1] && (cells[x] == above[x]) != (cells[x] == above[x - 1]))
          bw_tally_add (tally, cells[x]);
        else if (above[x] == above[x - 1] && (above[x] == cells[x]) != (above[x] == cells[x - 1]))
          bw_tally_add (tally, above[x]);
    }

  guint count = MIN (tally->n_seen, BW_MOST_WALLS);

  /* Each round takes the symbol with the most corners out of the tally. */
  for (guint place = 0; place < count; place++)
    {
      walls[place] = tally->seen[0];
      for (guint i = 1; i < tally->n_seen; i++)
        if (tally->counts[tally->seen[i]] > tally->counts[walls[place]])
          walls[place] = tally->seen[i];
      tally->counts[walls[place]] = 0;
    }
  return count;
}

/* Returns FALSE past the edge. */
static inline gboolean
visit (Flood *self, guint x, guint y)
{
  if (y < self->first || y >= self->end || x >= bw_table_width (self->table, y))
    return FALSE;

  guint index = bw_table_strip (self->table, y)->start + x;
  BwCell cell = g_array_index (self->table->cells, BwCell, index);

  if (cell != self->wall && !self->is_seen[index])
    {
      self->is_seen[index] = TRUE;
      bw_tally_add (self->tally, cell);
      g_array_append_vals (self->waiting, &(Spot){ x, y }, 1);
    }
  return TRUE;
}

static gboolean
fill (Flood *self, Spot start, BwTextRoom *room)
{
  const BwTally *tally = self->tally;
  gboolean is_open = FALSE;

  *room = (BwTextRoom){ start.x, start.x, start.y, start.y };
  bw_tally_reset (self->tally);
  visit (self, start.x, start.y);
  while (self->waiting->len > 0)
    {
      Spot at = g_array_index (self->waiting, Spot, --self->waiting->len);

      room->left = MIN (room->left, at.x);
      room->right = MAX (room->right, at.x);
      room->bottom = MAX (room->bottom, at.y);
      is_open |= !visit (self, at.x - 1, at.y);
      is_open |= !visit (self, at.x + 1, at.y);
      is_open |= !visit (self, at.x, at.y - 1);
      is_open |= !visit (self, at.x, at.y + 1);
    }
  if (is_open || tally->n_seen < LEAST_SYMBOLS || tally->n_seen > G_N_ELEMENTS (room->symbols)
      || tally->total <= tally->n_seen + 1)
    return FALSE;
  room->area = tally->total;
  room->has_single = bw_tally_has_single (tally);
  for (; room->n_symbols < tally->n_seen; room->n_symbols++)
    room->symbols[room->n_symbols] = tally->seen[room->n_symbols];
  return TRUE;
}

static gboolean
may_have_room (const Flood *self)
{
  if (self->end - self->first < BW_LEAST_SIDE)
    return FALSE;
  bw_tally_strips (self->tally, self->table, self->first, self->end);
  /* Spaces are around the words of any text. */
  return self->tally->counts[self->wall] >= LEAST_WALLS
         && (!bw_table_is_blank (self->table, self->wall)
             || bw_table_is_even (self->table, self->first, self->end));
}

GArray *
bw_find_rooms (const BwTable *table, BwTally *tally, BwCell wall)
{
  GArray *rooms = g_array_new (FALSE, FALSE, sizeof (BwTextRoom));
  g_autofree guint8 *is_seen = g_new0 (guint8, table->cells->len + 1);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Spot));
  Flood self = { table, tally, wall, 0, 0, is_seen, waiting };
  BwTextRoom room;

  for (; self.first < table->strips->len; self.first = self.end)
    {
      self.end = bw_table_run_end (table, self.first);
      if (!may_have_room (&self))
        continue;
      for (guint y = self.first; y < self.end; y++)
        for (guint x = 0; x < bw_table_width (table, y); x++)
          if (bw_table_cells (table, y)[x] != wall && !is_seen[bw_table_strip (table, y)->start + x]
              && fill (&self, (Spot){ x, y }, &room))
            g_array_append_val (rooms, room);
    }
  return rooms;
}

guint
bw_rooms_area (const GArray *rooms)
{
  guint area = 0;

  for (guint i = 0; i < rooms->len; i++)
    area += g_array_index (rooms, BwTextRoom, i).area;
  return area;
}
