#include "import/text/layers.h"

#include <string.h>

enum
{
  MOST_LAYERS = 3,
  MOST_SYMBOLS = 12 /* two levels that merely have one size make more */
};

typedef struct
{
  guint first, end;
} Layer;

typedef struct
{
  const BwTable *table;
  guint depth;
  BwTable *out;
  BwCell piles[MOST_SYMBOLS + 1][MOST_LAYERS]; /* for each symbol of `out` */
} Stacker;

static gboolean
have_same_shape (const BwTable *table, Layer a, Layer b)
{
  if (a.end - a.first != b.end - b.first)
    return FALSE;
  for (guint y = 0; y < a.end - a.first; y++)
    if (bw_table_width (table, a.first + y) != bw_table_width (table, b.first + y))
      return FALSE;
  return TRUE;
}

/* Returns 0 if there are too many, or if it is too long to spell. */
static BwCell
find_symbol (Stacker *self, const BwCell pile[MOST_LAYERS])
{
  GPtrArray *symbols = self->out->symbols;
  const char *texts[MOST_LAYERS + 1] = { 0 };

  for (BwCell cell = 1; cell < symbols->len; cell++)
    if (memcmp (self->piles[cell], pile, sizeof *self->piles) == 0)
      return cell;
  if (symbols->len > MOST_SYMBOLS)
    return 0;
  memcpy (self->piles[symbols->len], pile, sizeof *self->piles);
  for (guint i = 0; i < self->depth; i++)
    texts[i] = self->table->symbols->pdata[pile[i]];
  g_ptr_array_add (symbols, g_strjoinv ("+", (char **) texts));
  return strlen (symbols->pdata[symbols->len - 1]) < BW_SYMBOL_SIZE ? symbols->len - 1 : 0;
}

static gboolean
add_stack (Stacker *self, const Layer *layers, guint step)
{
  for (guint y = 0; y < layers->end - layers->first; y++)
    {
      BwTableRow strip = *bw_table_strip (self->table, layers->first + y);

      strip.start = self->out->cells->len;
      g_array_append_val (self->out->strips, strip);
      for (guint x = 0; x < strip.length; x++)
        {
          BwCell pile[MOST_LAYERS] = { 0 };

          for (guint i = 0; i < self->depth; i++)
            pile[i] = bw_table_cells (self->table, layers[(gsize) i * step].first + y)[x];

          BwCell cell = find_symbol (self, pile);

          if (!cell)
            return FALSE;
          g_array_append_val (self->out->cells, cell);
        }
    }
  return TRUE;
}

/* The layers of a level are `step` apart. */
static void
try_stacking (GPtrArray *tables, const BwTable *table, const GArray *layers, guint depth,
              guint step)
{
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BwTable) out = bw_table_new (symbols);
  Stacker self = { table, depth, out };
  guint stacked = 0;

  g_ptr_array_add (symbols, g_strdup (""));
  for (guint i = 0; i + (depth - 1) * step < layers->len; i++)
    {
      const Layer *bottom = &g_array_index (layers, Layer, i);
      guint alike = 1;

      while (alike < depth && have_same_shape (table, *bottom, bottom[(gsize) alike * step]))
        alike++;
      if (alike < depth)
        continue;
      if (!add_stack (&self, bottom, step))
        return;
      stacked += depth;
      i += step == 1 ? depth - 1 : 0;
    }
  if (stacked * 2 > layers->len)
    g_ptr_array_add (tables, g_steal_pointer (&out));
}

GPtrArray *
bw_table_stack_layers (const BwTable *table)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_table_free);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_auto (BwTally) tally = bw_tally_make (table);

  for (guint y = 0, end = 0; y < table->strips->len; y = end)
    if (bw_table_may_be_layer (table, &tally, y, end = bw_table_run_end (table, y)))
      g_array_append_vals (layers, &(Layer){ y, end }, 1);
  for (guint depth = 2; depth <= MOST_LAYERS; depth++)
    {
      try_stacking (tables, table, layers, depth, 1);
      /* All grounds may come first, and then all pieces. */
      if (layers->len > depth && layers->len % depth == 0)
        try_stacking (tables, table, layers, depth, layers->len / depth);
    }
  return tables;
}
