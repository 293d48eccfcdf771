#include "import/text/table.h"

enum
{
  MOST_LAYER_SYMBOLS = 10
};

BwTable *
bw_table_new (GPtrArray *symbols)
{
  BwTable *table = g_new (BwTable, 1);

  *table = (BwTable){ g_array_sized_new (FALSE, FALSE, sizeof (BwCell), 1),
                      g_array_new (FALSE, FALSE, sizeof (BwTableRow)), g_ptr_array_ref (symbols) };
  return table;
}

void
bw_table_free (BwTable *table)
{
  g_array_unref (table->cells);
  g_array_unref (table->strips);
  g_ptr_array_unref (table->symbols);
  g_free (table);
}

guint
bw_table_run_end (const BwTable *table, guint y)
{
  do
    y++;
  while (y < table->strips->len && !bw_table_strip (table, y)->is_first);
  return y;
}

gboolean
bw_table_is_even (const BwTable *table, guint first, guint end)
{
  for (guint y = first + 1; y < end; y++)
    if (bw_table_width (table, y) != bw_table_width (table, first))
      return FALSE;
  return TRUE;
}

gboolean
bw_table_is_blank (const BwTable *table, BwCell cell)
{
  const char *text = table->symbols->pdata[cell];

  while (*text == ' ')
    text++;
  return *text == '\0';
}

BwTally
bw_tally_make (const BwTable *table)
{
  return (BwTally){ g_new0 (guint, table->symbols->len), g_new (BwCell, table->symbols->len) };
}

void
bw_tally_clear (BwTally *tally)
{
  g_free (tally->counts);
  g_free (tally->seen);
}

void
bw_tally_reset (BwTally *tally)
{
  while (tally->n_seen > 0)
    tally->counts[tally->seen[--tally->n_seen]] = 0;
  tally->total = 0;
}

void
bw_tally_strips (BwTally *tally, const BwTable *table, guint first, guint end)
{
  bw_tally_reset (tally);
  for (guint y = first; y < end; y++)
    for (guint x = 0; x < bw_table_width (table, y); x++)
      bw_tally_add (tally, bw_table_cells (table, y)[x]);
}

gboolean
bw_table_may_be_layer (const BwTable *table, BwTally *tally, guint first, guint end)
{
  if (end - first < BW_LEAST_SIDE)
    return FALSE;
  bw_tally_strips (tally, table, first, end);
  return tally->total >= (end - first) * BW_LEAST_SIDE
         && tally->n_seen <= MIN (MOST_LAYER_SYMBOLS, tally->total / 2);
}

gboolean
bw_tally_has_single (const BwTally *tally)
{
  for (guint i = 0; i < tally->n_seen; i++)
    if (tally->counts[tally->seen[i]] == 1)
      return TRUE;
  return FALSE;
}
