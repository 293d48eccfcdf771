/* C source: an array for each level, and a table of them all. The user's texts go only into string
 * literals, so they cannot become code. */
#include <glib/gi18n-lib.h>

#include "export/games/game-writers.h"

const char *
bw_c_check (const BwLegend *legend)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    if (!bw_symbol_is_number (legend->symbols[role])
        && (strlen (legend->symbols[role]) != 1 || !g_ascii_isprint (*legend->symbols[role])))
      return _ ("In a C array, each symbol must be a whole number or one ASCII character");
  return NULL;
}

static void
append_symbol (const BwGameWriter *self, BwCellRole role)
{
  const char *symbol = self->legend.symbols[role];

  /* In a legend of characters, a digit is written as a character too. */
  if (bw_symbol_is_number (symbol)
      && !(g_ascii_isdigit (*symbol) && bw_legend_is_characters (&self->legend)))
    g_string_append (self->out, symbol);
  else
    g_string_append_printf (self->out, "'%s%s'", strchr ("'\\", *symbol) ? "\\" : "", symbol);
}

/* Two question marks could begin a trigraph. */
static void
append_literal (GString *out, const char *text)
{
  g_autofree char *escaped = g_strescape (text, NULL);
  g_autoptr (GString) literal = g_string_new (escaped);

  g_string_replace (literal, "?", "\\?", 0);
  g_string_append_printf (out, "\"%s\"", literal->str);
}

void
bw_c_begin (BwGameWriter *self)
{
  g_string_append (self->out, "enum\n{\n");
  for (guint role = 0; role < BW_N_ROLES; role++)
    {
      g_autofree char *name = g_strdelimit (g_ascii_strup (bw_role_name (role), -1), "-", '_');

      g_string_append_printf (self->out, "  CELL_%s = ", name);
      append_symbol (self, role);
      g_string_append (self->out, ",\n");
    }
  g_string_append (self->out, "};\n");
}

void
bw_c_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  const BwMap *map = level->map;
  const BwTexts *with_author =
      bw_texts_has (&level->texts, BW_TEXT_AUTHOR) ? &level->texts : &self->collection->texts;

  g_string_append_printf (self->out, "\nstatic const int level_%u[%d * %d] = {\n", self->count + 1,
                          map->height, map->width);
  for (int i = 0; i < bw_map_area (map); i++)
    {
      g_string_append (self->out, i % map->width ? " " : "  ");
      append_symbol (self, roles[i]);
      g_string_append (self->out, (i + 1) % map->width ? "," : ",\n");
    }
  g_string_append (self->out, "};\n");
  append_literal (g_string_append (self->index, "  { "), bw_level_title (level));
  append_literal (g_string_append (self->index, ", "), bw_texts_get (with_author, BW_TEXT_AUTHOR));
  g_string_append_printf (self->index, ", %d, %d, level_%u },\n", map->width, map->height,
                          self->count + 1);
}

void
bw_c_end (BwGameWriter *self)
{
  g_string_append_printf (
      self->out,
      "\nenum\n{\n  LEVEL_COUNT = %u\n};\n\nconst struct level\n{\n  const char *title, *author;\n"
      "  int width, height;\n  const int *cells; /* row by row */\n} levels[LEVEL_COUNT] = "
      "{\n%s};\n",
      self->count, self->index->str);
}
