/* Text grids and CSV: a line for each row, and an empty line between levels. */
#include <glib/gi18n-lib.h>

#include "export/games/game-writers.h"

static void
write_rows (BwGameWriter *self, const BwMap *map, const guint8 *roles, const char *separator,
            gboolean quotes)
{
  if (self->count > 0)
    g_string_append_c (self->out, '\n');
  for (int i = 0; i < bw_map_area (map); i++)
    {
      const char *symbol = self->legend.symbols[roles[i]];

      if (quotes && strpbrk (symbol, ",\" \t"))
        {
          g_autoptr (GString) field = g_string_new (symbol);

          g_string_replace (field, "\"", "\"\"", 0);
          g_string_append_printf (self->out, "\"%s\"", field->str);
        }
      else
        g_string_append (self->out, symbol);
      g_string_append (self->out, (i + 1) % map->width ? separator : "\n");
    }
}

const char *
bw_grid_check (const BwLegend *legend)
{
  for (BwCellRole role = 0; role < BW_N_ROLES && bw_legend_width (legend) == 0; role++)
    if (strchr (legend->symbols[role], ' '))
      return _ ("Symbols of different lengths are set apart by spaces in a text grid, so none may "
                "hold a space");
  return NULL;
}

void
bw_grid_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  write_rows (self, level->map, roles, bw_legend_width (&self->legend) > 0 ? "" : " ", FALSE);
}

/* Whether a spreadsheet would run the symbol as a formula. Quoting would not prevent that, since it
 * removes the quotes first. */
static gboolean
starts_formula (const char *symbol)
{
  g_autofree char *plain = g_utf8_normalize (symbol, -1, G_NORMALIZE_NFKC);

  return plain && *g_strstrip (plain) && strchr ("=+-@", *plain) && (*plain == '=' || plain[1])
         && !bw_symbol_is_number (plain);
}

const char *
bw_csv_check (const BwLegend *legend)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    if (starts_formula (legend->symbols[role]))
      return _ ("In CSV, a symbol must not start with “=”, nor with “+”, “-” or “@” and go on, "
                "unless it is a negative number: a spreadsheet would run it as a formula");
  return NULL;
}

void
bw_csv_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  write_rows (self, level->map, roles, ",", TRUE);
}
