#include "import/ordinary.h"

#include <glib/gi18n-lib.h>

#include "core/kind.h"
#include "formats/sok/xsb-board.h"

static guint8
add_block (BwScan *scan, const BwFormat *format, BwBlock block)
{
  static const char standard[BW_N_STATES + 1] = " .#%$*@+";
  char text[] = { format == &bw_format_bxa ? bw_block_to_char (block) : standard[block], '\0' };
  guint8 symbol = bw_scan_add_symbol (scan, text);

  scan->symbols[symbol].stated = block;
  return symbol;
}

BwScan *
bw_ordinary_scan (const BwLoaded *loaded)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (loaded->collection);
  BwScan *scan = bw_scan_new ();
  guint8 symbols[BW_N_STATES] = { 0 };

  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];

      if (level->kind != &bw_box_kind)
        continue;

      g_autoptr (BwMap) cells = bw_map_copy (level->map);

      for (int k = 0; k < bw_map_area (cells); k++)
        {
          BwState state = bw_block_state (cells->cells[k]);

          if (!symbols[state])
            symbols[state] = add_block (scan, loaded->format, state);
          cells->cells[k] = symbols[state];
        }
      bw_scan_add_grid (scan, cells, *bw_level_title (level) ? bw_level_title (level) : NULL, 0, 0);
    }
  return scan;
}

BwGuess *
bw_ordinary_guess (const BwLoaded *loaded, const BwScan *scan)
{
  BwGuess *guess = g_new0 (BwGuess, 1);

  for (guint i = 0; i < scan->n_symbols; i++)
    guess->roles.of[i] = scan->symbols[i].stated;
  guess->doubts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < loaded->warnings->len; i++)
    g_ptr_array_add (guess->doubts, g_strdup (loaded->warnings->pdata[i]));
  if (scan->grids->len < bw_collection_size (loaded->collection))
    g_ptr_array_add (guess->doubts,
                     g_strdup (_ ("Merge boards are not imported; open the file to get them")));
  return guess;
}

gboolean
bw_roles_are_ordinary (const BwScan *scan, const BwRoles *roles)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    {
      const char *text = scan->symbols[i].text;
      guint block = roles->of[i] == BW_OUTSIDE ? BW_LAND : roles->of[i];

      if (strlen (text) != 1 || bw_xsb_dialect.cells[(guchar) *text] != block + 1)
        return FALSE;
    }
  return TRUE;
}

void
bw_ordinary_respell (BwScan *scan, BwLegend legend)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    if (*legend.symbols[scan->symbols[i].stated])
      g_strlcpy (scan->symbols[i].text, legend.symbols[scan->symbols[i].stated], BW_SYMBOL_SIZE);
}

gboolean
bw_ordinary_is_certain (const BwLoaded *loaded, const char *name)
{
  const char *dot = strrchr (name, '.');

  return loaded->format->storage != BW_STORAGE_TEXT || loaded->format == &bw_format_bxa
         || (dot && bw_format_by_name (dot + 1));
}

gboolean
bw_ordinary_has_puzzle (const BwScan *scan)
{
  for (guint i = 0; i < scan->grids->len; i++)
    {
      const BwMap *cells = bw_scan_grid (scan, i)->cells;
      guint has = 0;

      for (int k = 0; k < bw_map_area (cells); k++)
        has |= 1U << scan->symbols[cells->cells[k]].stated;
      if (has & 1U << BW_BOX0 && has & (1U << BW_SLOT | 1U << BW_MAN1)
          && has & (1U << BW_WALL | 1U << BW_MAN0))
        return TRUE;
      if (has & 1U << BW_WALL && has & (1U << BW_MAN0 | 1U << BW_MAN1)
          && has & (1U << BW_BOX0 | 1U << BW_BOX1))
        return TRUE;
    }
  return FALSE;
}
