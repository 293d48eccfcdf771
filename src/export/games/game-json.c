/* JSON for a game. docs/games.md describes the keys. */
#include "core/property.h"
#include "export/games/game-writers.h"

static void
set_texts (JsonObject *object, const BwTexts *texts)
{
  g_auto (GStrv) pairs = bw_notes_dup_properties (bw_texts_get (texts, BW_TEXT_NOTES));
  JsonObject *properties = json_object_new ();

  json_object_set_string_member (object, "title", bw_texts_get (texts, BW_TEXT_TITLE));
  json_object_set_string_member (object, "author", bw_texts_get (texts, BW_TEXT_AUTHOR));
  json_object_set_string_member (object, "notes", bw_texts_get (texts, BW_TEXT_NOTES));
  for (char **at = pairs; *at; at += 2)
    json_object_set_string_member (properties, at[0], at[1]);
  json_object_set_object_member (object, "properties", properties);
}

void
bw_json_begin_levels (BwGameWriter *self)
{
  JsonObject *legend = json_object_new ();

  for (guint role = 0; role < BW_N_ROLES; role++)
    if (bw_legend_is_numbers (&self->legend))
      json_object_set_int_member (legend, bw_role_name (role),
                                  g_ascii_strtoll (self->legend.symbols[role], NULL, 10));
    else
      json_object_set_string_member (legend, bw_role_name (role), self->legend.symbols[role]);
  json_object_set_int_member (self->json, "version", 1);
  set_texts (self->json, &self->collection->texts);
  json_object_set_object_member (self->json, "legend", legend);
  json_object_set_array_member (self->json, "levels", json_array_new ());
}

static JsonArray *
make_rows (const BwGameWriter *self, const BwMap *map, const guint8 *roles)
{
  JsonObject *legend = json_object_get_object_member (self->json, "legend");
  /* A row of characters is one string, and any other row is an array of symbols. */
  gboolean is_string = bw_legend_is_characters (&self->legend);
  g_autoptr (GString) text = g_string_new (NULL);
  JsonArray *rows = json_array_new ();

  for (int y = 0; y < map->height; y++)
    {
      JsonArray *cells = is_string ? NULL : json_array_sized_new (map->width);

      g_string_truncate (text, 0);
      /* The cells share the legend's nodes, so that each costs only a pointer. */
      for (int x = 0; x < map->width; x++, roles++)
        if (cells)
          json_array_add_element (
              cells, json_node_ref (json_object_get_member (legend, bw_role_name (*roles))));
        else
          g_string_append (text, self->legend.symbols[*roles]);
      if (cells)
        json_array_add_array_element (rows, cells);
      else
        json_array_add_string_element (rows, text->str);
    }
  return rows;
}

void
bw_json_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  JsonObject *object = json_object_new ();
  JsonArray *solutions = json_array_new ();

  for (guint i = 0; i < level->n_solutions; i++)
    if (level->solutions[i].solves)
      {
        const BwSolution *solution = &level->solutions[i];
        JsonObject *entry = json_object_new ();

        json_object_set_string_member (entry, "title",
                                       bw_texts_get (&solution->texts, BW_TEXT_TITLE));
        json_object_set_int_member (entry, "moves", solution->moves);
        json_object_set_int_member (entry, "pushes", solution->pushes);
        json_object_set_string_member (entry, "solution", solution->lurd);
        json_array_add_object_element (solutions, entry);
      }
  set_texts (object, &level->texts);
  json_object_set_int_member (object, "width", level->map->width);
  json_object_set_int_member (object, "height", level->map->height);
  json_object_set_array_member (object, "rows", make_rows (self, level->map, roles));
  json_object_set_array_member (object, "solutions", solutions);
  json_array_add_object_element (json_object_get_array_member (self->json, "levels"), object);
}

void
bw_json_end_levels (BwGameWriter *self)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), self->json);
  /* Indented, rows that are arrays would take a line for every cell. */
  g_autofree char *text = json_to_string (root, bw_legend_is_characters (&self->legend));

  g_string_append_c (g_string_append (self->out, text), '\n');
}
