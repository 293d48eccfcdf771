/* Written by hand, to keep each row on a line. docs/games.md describes the keys. */
#include "core/property.h"
#include "export/games/game-writers.h"
#include "export/json-text.h"

static void
append_string (GString *out, const char *text)
{
  bw_json_append_string (out, text, "");
}

static void
append_symbol (const BwGameWriter *self, BwCellRole role, gboolean is_number)
{
  if (is_number)
    g_string_append (self->out, self->legend.symbols[role]);
  else
    append_string (self->out, self->legend.symbols[role]);
}

static void
append_texts (GString *out, const BwTexts *texts, const char *indent)
{
  static const char *const keys[] = { "title", "author", "notes" };
  g_auto (GStrv) properties = bw_notes_dup_properties (bw_texts_get (texts, BW_TEXT_NOTES));

  for (BwText which = 0; which < G_N_ELEMENTS (keys); which++)
    {
      g_string_append_printf (out, "%s\"%s\": ", indent, keys[which]);
      append_string (out, bw_texts_get (texts, which));
      g_string_append (out, ",\n");
    }
  g_string_append_printf (out, "%s\"properties\": {", indent);
  for (char **at = properties; *at; at += 2)
    {
      append_string (g_string_append (out, at == properties ? "" : ", "), at[0]);
      append_string (g_string_append (out, ": "), at[1]);
    }
  g_string_append (out, "},\n");
}

void
bw_json_begin_levels (BwGameWriter *self)
{
  g_string_append (self->out, "{\n  \"version\": 1,\n");
  append_texts (self->out, &self->collection->texts, "  ");
  g_string_append (self->out, "  \"legend\": {");
  for (guint role = 0; role < BW_N_ROLES; role++)
    {
      g_string_append_printf (self->out, "%s\"%s\": ", role ? ", " : "", bw_role_name (role));
      append_symbol (self, role, bw_legend_is_numbers (&self->legend));
    }
  g_string_append (self->out, "},\n  \"levels\": [");
}

static void
append_rows (const BwGameWriter *self, const BwMap *map, const guint8 *roles)
{
  gboolean is_number = bw_legend_is_numbers (&self->legend);
  gboolean is_text = !is_number && bw_legend_width (&self->legend) == 1;

  for (int y = 0; y < map->height; y++)
    {
      g_string_append_printf (self->out, "%s\n        %c", y ? "," : "", is_text ? '"' : '[');
      for (int x = 0; x < map->width; x++, roles++)
        if (is_text)
          bw_json_append_escaped (self->out, self->legend.symbols[*roles], "");
        else
          {
            g_string_append (self->out, x ? ", " : "");
            append_symbol (self, *roles, is_number);
          }
      g_string_append_c (self->out, is_text ? '"' : ']');
    }
}

void
bw_json_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  GString *out = self->out;
  guint count = 0;

  g_string_append (out, self->count ? ",\n    {\n" : "\n    {\n");
  append_texts (out, &level->texts, "      ");
  g_string_append_printf (out, "      \"width\": %d,\n      \"height\": %d,\n      \"rows\": [",
                          level->map->width, level->map->height);
  append_rows (self, level->map, roles);
  g_string_append (out, "\n      ],\n      \"solutions\": [");
  for (const BwSolution *solution = level->solutions;
       solution && solution < level->solutions + level->n_solutions; solution++)
    if (solution->solves)
      {
        g_string_append_printf (out, "%s\n        {\"title\": ", count++ ? "," : "");
        append_string (out, bw_texts_get (&solution->texts, BW_TEXT_TITLE));
        g_string_append_printf (out,
                                ", \"moves\": %u, \"pushes\": %u, \"solution\": ", solution->moves,
                                solution->pushes);
        append_string (out, solution->lurd);
        g_string_append_c (out, '}');
      }
  g_string_append (out, count ? "\n      ]\n    }" : "]\n    }");
}

void
bw_json_end_levels (BwGameWriter *self)
{
  g_string_append (self->out, "\n  ]\n}\n");
}
