#include "export/games/game.h"

#include <glib/gi18n-lib.h>

#include "boxes/field.h"
#include "core/error.h"
#include "core/kind.h"
#include "export/games/game-writers.h"

const BwGameFormat bw_game_formats[] = {
  { "json", "json", N_ ("JSON for a game"), TRUE, TRUE, TRUE, " .##$*@+ ", NULL,
    bw_json_begin_levels, bw_json_write_level, bw_json_end_levels },
  { "grid", "grid", N_ ("Text grid"), FALSE, FALSE, FALSE, " .##$*@+ ", bw_grid_check, NULL,
    bw_grid_write_level },
  { "csv", "csv", N_ ("CSV table"), FALSE, FALSE, FALSE, "012245670", bw_csv_check, NULL,
    bw_csv_write_level },
  { "c", "c", N_ ("C arrays"), FALSE, FALSE, TRUE, "012245670", bw_c_check, bw_c_begin,
    bw_c_write_level, bw_c_end },
  { "puzzlescript", "puzzlescript", N_ ("PuzzleScript game"), FALSE, FALSE, TRUE, ".O##*@PQ.",
    bw_puzzlescript_check, bw_puzzlescript_begin, bw_puzzlescript_write_level },
  { NULL },
};

const BwGameFormat *
bw_game_format_by_name (const char *name)
{
  for (const BwGameFormat *format = bw_game_formats; format->name; format++)
    if (g_ascii_strcasecmp (format->name, name) == 0)
      return format;
  return NULL;
}

const BwGameFormat *
bw_game_format_by_extension (const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  return dot ? bw_game_format_by_name (g_ascii_strcasecmp (dot, ".h") == 0 ? "c" : dot + 1) : NULL;
}

const char *
bw_game_default_symbol (const BwGameFormat *format, BwCellRole role)
{
  return g_intern_string ((char[]){ format->symbols[role], '\0' });
}

gboolean
bw_symbol_is_number (const char *symbol)
{
  gint64 number = 0;
  char plain[BW_SYMBOL_SIZE];

  return g_ascii_string_to_signed (symbol, 10, G_MININT32 + 1, G_MAXINT32, &number, NULL)
         && g_snprintf (plain, sizeof plain, "%d", (int) number) > 0 && g_str_equal (plain, symbol);
}

gboolean
bw_legend_is_numbers (const BwLegend *legend)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    if (!bw_symbol_is_number (legend->symbols[role]))
      return FALSE;
  return TRUE;
}

glong
bw_legend_width (const BwLegend *legend)
{
  glong width = g_utf8_strlen (legend->symbols[0], -1);

  for (guint role = 1; role < BW_N_ROLES; role++)
    if (g_utf8_strlen (legend->symbols[role], -1) != width)
      return 0;
  return width;
}

gboolean
bw_legend_is_characters (const BwLegend *legend)
{
  return !bw_legend_is_numbers (legend) && bw_legend_width (legend) == 1;
}

static guint8 *
dup_roles (const BwMap *map)
{
  guint8 *roles = bw_map_find_outside (map);

  for (int i = 0; i < bw_map_area (map); i++)
    roles[i] = roles[i] && map->cells[i] == BW_LAND ? BW_OUTSIDE : map->cells[i];
  return roles;
}

static gboolean
is_used (const GPtrArray *levels, BwBlock block)
{
  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];

      if (level->kind == &bw_box_kind
          && memchr (level->map->cells, block, bw_map_area (level->map)))
        return TRUE;
    }
  return FALSE;
}

/* Returns the role that has this symbol, or BW_N_ROLES if none has. */
static BwCellRole
find_symbol (const BwLegend *legend, const char *symbol)
{
  BwCellRole role = 0;

  while (role < BW_N_ROLES && !g_str_equal (legend->symbols[role], symbol))
    role++;
  return role;
}

static gboolean
complete_legend (const BwGameFormat *format, const BwLegend *given, const GPtrArray *levels,
                 BwLegend *whole, GError **error)
{
  /* A role that has no symbol, and occurs in no level, borrows that of a similar role. A default
   * symbol could otherwise put a character into a legend of numbers. */
  static const guint8 similar_role[BW_N_ROLES] = {
    [BW_BRICK] = BW_WALL, [BW_BOX1] = BW_BOX0, [BW_MAN1] = BW_MAN0
  };

  for (guint role = 0; role < BW_N_ROLES; role++)
    {
      const char *symbol = given->symbols[role];

      if (!*symbol
          && (role == BW_OUTSIDE || role == BW_BRICK
              || (similar_role[role] && *given->symbols[similar_role[role]]
                  && !is_used (levels, role))))
        symbol = whole->symbols[similar_role[role]];
      else if (!*symbol)
        {
          symbol = bw_game_default_symbol (format, role);
          if (find_symbol (given, symbol) < BW_N_ROLES && is_used (levels, role))
            {
              g_set_error (error, BW_ERROR, BW_ERROR_REFUSED,
                           _ ("“%s” would stand for both %s and %s; give %s a symbol too"), symbol,
                           bw_role_name (find_symbol (given, symbol)), bw_role_name (role),
                           bw_role_name (role));
              return FALSE;
            }
        }
      g_strlcpy (whole->symbols[role], symbol, BW_SYMBOL_SIZE);
    }

  const char *need = format->check ? format->check (whole) : NULL;

  if (need)
    g_set_error_literal (error, BW_ERROR, BW_ERROR_REFUSED, need);
  return need == NULL;
}

GBytes *
bw_game_export (const BwGameFormat *format, const BwCollection *collection, const BwLegend *legend,
                BwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (collection);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GString) index = g_string_new (NULL);
  g_autoptr (JsonObject) json = json_object_new ();
  BwGameWriter writer = { out, index, json, collection };

  if (!complete_legend (format, legend ? legend : &(BwLegend){ 0 }, levels, &writer.legend, error))
    return NULL;
  if (format->begin)
    format->begin (&writer);
  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];

      if (!bw_progress_update (progress, i, levels->len, error))
        return NULL;
      if (level->kind != &bw_box_kind)
        continue;

      g_autofree guint8 *roles = dup_roles (level->map);

      format->write_level (&writer, level, roles);
      writer.count++;
    }
  if (writer.count == 0)
    {
      g_set_error (error, BW_ERROR, BW_ERROR_CANNOT_HOLD,
                   _ ("A .%s file cannot hold merge boards, and there is no other level"),
                   format->extension);
      return NULL;
    }
  if (format->end)
    format->end (&writer);
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

BwLoss
bw_game_losses (const BwGameFormat *format, const BwCollection *collection)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (collection);
  BwLoss at_stake = bw_loss_at_stake_in_texts (&collection->texts);

  for (guint i = 0; i < levels->len; i++)
    at_stake |= ((const BwLevel *) levels->pdata[i])->kind == &bw_box_kind
                    ? bw_loss_at_stake_in_level (levels->pdata[i])
                    : BW_LOSS_MERGE_BOARDS;
  return at_stake
         & (BW_LOSS_MERGE_BOARDS | BW_LOSS_POSITIONS
            | (format->has_solutions ? 0 : BW_LOSS_SOLUTIONS | BW_LOSS_TESTERS)
            | (format->has_notes ? 0 : BW_LOSS_NOTES)
            | (format->has_titles ? 0 : BW_LOSS_TITLES | BW_LOSS_AUTHORS));
}

void
bw_game_list_missing_symbols (const BwGameFormat *format, const BwCollection *collection,
                              const BwLegend *legend, GStrvBuilder *sentences)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (collection);

  for (BwCellRole role = 0; role < BW_N_STATES && !bw_legend_is_empty (legend); role++)
    if (!*legend->symbols[role] && is_used (levels, role))
      {
        const char *wall = legend->symbols[BW_WALL];
        const char *symbol =
            role == BW_BRICK && *wall
                ? wall
                : bw_game_default_symbol (format, role == BW_BRICK ? BW_WALL : role);
        g_autofree char *sentence =
            g_strdup_printf (_ ("The legend has no symbol for %s, so “%s” is written."),
                             bw_role_label (role), symbol);

        g_strv_builder_add (sentences, sentence);
      }
}
