/* A whole game, to paste into PuzzleScript's editor. */
#include <glib/gi18n-lib.h>

#include "boxes/field.h"
#include "export/games/game-writers.h"

static const char objects[] =
    "Background\n#f8f1e2\n\n"
    "Target\n#1c8a5a\n.....\n..0..\n.000.\n..0..\n.....\n\n"
    "Wall\n#8592a6 #535f73\n00000\n00000\n00000\n00000\n11111\n\n"
    "Player\n#3584e4 #ffdcb8 #173f78\n.000.\n.111.\n10001\n.000.\n.2.2.\n\n"
    "Crate\n#965a14 #eeae4e\n00000\n01110\n01.10\n01110\n00000";

static const char *const meanings[BW_N_ROLES] = {
  "Background",        "Target",    "Wall", "Wall", "Crate", "Crate and Target", "Player",
  "Player and Target", "Background"
};

static gunichar
key_of (const BwLegend *legend, BwCellRole role)
{
  return g_unichar_tolower (g_utf8_get_char (legend->symbols[role]));
}

const char *
bw_puzzlescript_check (const BwLegend *legend)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    {
      gunichar key = key_of (legend, role);

      if (bw_legend_width (legend) != 1 || key > G_MAXUINT16 || g_unichar_isspace (key)
          || g_utf8_strchr ("=()[]|<>^v,", -1, key))
        return _ ("In PuzzleScript, each symbol is one character, and none is a space or one of = "
                  "( ) [ ] | < > ^ v ,");
      /* A box or man on a slot may share the plain piece's symbol. That happens only if no level
       * has one on a slot. */
      for (guint other = 0; other < role; other++)
        if (key == key_of (legend, other) && !g_str_has_prefix (meanings[role], meanings[other]))
          return _ ("In PuzzleScript, symbols must differ in more than their letter case");
    }
  return NULL;
}

/* Round brackets would begin a comment. */
static void
append_text (GString *out, const char *key, const char *text)
{
  g_autofree char *plain = g_strdelimit (g_strdelimit (g_strdup (text), "(", '['), ")", ']');

  if (*plain)
    g_string_append_printf (out, "%s %s\n", key, plain);
}

static void
append_section (GString *out, const char *name, const char *text)
{
  g_string_append_printf (out, "\n========\n%s\n========\n\n%s%s", name, text, *text ? "\n" : "");
}

void
bw_puzzlescript_begin (BwGameWriter *self)
{
  const BwTexts *texts = &self->collection->texts;

  append_text (self->out, "title",
               bw_texts_has (texts, BW_TEXT_TITLE) ? bw_texts_get (texts, BW_TEXT_TITLE)
                                                   : _ ("Untitled"));
  append_text (self->out, "author", bw_texts_get (texts, BW_TEXT_AUTHOR));
  append_section (self->out, "OBJECTS", objects);
  append_section (self->out, "LEGEND", "");
  for (guint role = 0, first = 0; role < BW_N_ROLES; role++)
    {
      for (first = 0; key_of (&self->legend, first) != key_of (&self->legend, role);)
        first++;
      if (first == role)
        g_string_append_printf (self->out, "%s = %s\n", self->legend.symbols[role], meanings[role]);
    }
  append_section (self->out, "SOUNDS", "");
  append_section (self->out, "COLLISIONLAYERS", "Background\nTarget\nPlayer, Wall, Crate");
  append_section (self->out, "RULES", "[ > Player | Crate ] -> [ > Player | > Crate ]");
  append_section (self->out, "WINCONDITIONS", "All Crate on Target");
  append_section (self->out, "LEVELS", "");
}

void
bw_puzzlescript_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles)
{
  const BwMap *map = level->map;
  g_autoptr (BwField) field = bw_field_new (map);

  if (*bw_level_title (level))
    {
      append_text (self->out, "message", bw_level_title (level));
      g_string_append_c (self->out, '\n');
    }
  for (int i = 0; i < bw_map_area (map); i++)
    {
      /* Boxwright treats a loose box that the man cannot reach as decoration. In PuzzleScript it
       * would make the level unwinnable, so it becomes a wall. */
      gboolean is_decoration =
          roles[i] == BW_BOX0 && !field->area[bw_field_index (field, bw_map_point (map, i))];

      g_string_append (self->out, self->legend.symbols[is_decoration ? BW_WALL : roles[i]]);
      g_string_append (self->out, (i + 1) % map->width ? "" : "\n");
    }
  g_string_append_c (self->out, '\n');
}
