/* The page is the files of page/ around our data. All texts travel as JSON, whose
 * types page/data.js states. */
#include "export/page.h"

#include <glib/gi18n-lib.h>

#include "boxes/field.h"
#include "boxes/tidy.h"
#include "core/error.h"
#include "core/tester.h"
#include "export/json-text.h"
#include "export/page-resources.h"
#include "export/surface.h"
#include "formats/sok/xsb-board.h"

enum
{
  TILE_SIZE = 96,
  FIRST_TILE_CHARACTER = '?',
  CHECKSUM_LENGTH = 12
};

/* Each needs only those before it. */
static const char *const scripts[] = {
  "data.js",    "game.js",      "board.js", "storage.js", "identity.js", "progress.js",
  "testers.js", "migration.js", "clock.js", "report.js",  "question.js", "page.js",
};

/* By the ids of the page's elements, and the names that its script uses. */
static const char *const words[][2] = {
  { "levels", N_ ("Levels") },
  { "previous", N_ ("Previous Level") },
  { "next", N_ ("Next Level") },
  { "undo", N_ ("Undo") },
  { "restart", N_ ("Restart") },
  { "reveal", N_ ("Solution") },
  { "moves", N_ ("Moves") },
  { "pushes", N_ ("Pushes") },
  { "solved", N_ ("Solved") },
  { "copy", N_ ("Copy") },
  { "copied", N_ ("Copied") },
  { "download", N_ ("Download") },
  { "name", N_ ("Your name") },
  { "report", N_ ("Report for the designer") },
  { "testers", N_ ("Who is playing") },
  /* Translators: a playtester who has given no name. */
  { "unnamed", N_ ("Tester %u") },
  { "newTester", N_ ("New Tester") },
  { "nameQuestion", N_ ("Are you correcting your name, or are you a new tester? A new tester "
                        "starts afresh, and the games so far are kept for the one before.") },
  { "rename", N_ ("Correct My Name") },
  { "peekQuestion", N_ ("Show the solution? Your report will say that you looked at it.") },
  { "peek", N_ ("Show Solution") },
  { "cancel", N_ ("Cancel") },
  { "unsaved", N_ ("This browser is not saving your progress. Copy or download your report "
                   "before you leave.") },
  { "help", N_ ("Push every box onto a slot. Use the arrow keys, swipe, or tap where to go. Z "
                "undoes, and R restarts.") },
};

/* With no `<`, so that no text can end the element around it. */
static void
append_string (GString *out, const char *text)
{
  bw_json_append_string (out, text, "<");
}

/* An empty one is left out. */
static void
append_member (GString *out, const char *name, const char *text)
{
  if (!*text)
    return;
  g_string_append_printf (out, ",\"%s\":", name);
  append_string (out, text);
}

static void
append_checksum (GString *out, const char *text)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  g_string_append_printf (out, ",\"checksum\":\"%.*s\"", CHECKSUM_LENGTH, checksum);
}

static void
append_texts (GString *out, const BwTexts *texts)
{
  append_member (out, "title", bw_texts_get (texts, BW_TEXT_TITLE));
  append_member (out, "author", bw_texts_get (texts, BW_TEXT_AUTHOR));
  append_member (out, "notes", bw_texts_get (texts, BW_TEXT_NOTES));
}

static gboolean
is_playable (const BwLevel *level)
{
  g_autoptr (BwField) field = level->kind == &bw_box_kind ? bw_field_new (level->map) : NULL;

  return field && field->men == 1;
}

/* Returns its place among `tiles`. */
static guint
add_tile (GArray *tiles, BwTile tile)
{
  for (guint i = 0; i < tiles->len; i++)
    if (g_array_index (tiles, BwTile, i) == tile)
      return i;
  g_array_append_val (tiles, tile);
  return tiles->len - 1;
}

/* All that play can make of a cell. */
static void
add_tiles_of_play (GArray *tiles, BwTile tile)
{
  BwBlock ground = bw_block_ground (tile & BW_TILE_CELL);
  BwTile outside = tile & BW_TILE_OUTSIDE;

  add_tile (tiles, outside | ground);
  add_tile (tiles, outside | bw_block_box_in (ground));
  for (int facing = 0; facing < BW_N_DIRECTIONS; facing++)
    add_tile (tiles, bw_tile_face (outside | bw_block_man_in (ground), (BwDirection) facing));
}

static char *
board_to_text (const BwMap *map)
{
  GString *board = g_string_new (NULL);

  bw_xsb_append_board (board, map, FALSE);
  return g_string_free (board, FALSE);
}

/* The report's text cannot hold an open edge, so walls close it. */
static void
append_boards (GString *out, const BwMap *designed, GArray *tiles)
{
  BwPoint shift;
  g_autoptr (BwMap) closed = bw_map_close_open_edge (designed, &shift);
  const BwMap *map = closed ? closed : designed;
  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree BwTile *own = bw_art_dup_tiles (&bw_box_art, map);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *board = board_to_text (map);
  g_autofree char *open_board = closed ? board_to_text (designed) : NULL;
  int run = 0;

  for (int i = 0; i < bw_map_area (map); i++)
    {
      run++;
      if (i + 1 == bw_map_area (map) || own[i + 1] != own[i])
        {
          if (run > 1)
            g_string_append_printf (cells, "%d", run);
          g_string_append_unichar (cells, FIRST_TILE_CHARACTER + add_tile (tiles, own[i]));
          run = 0;
        }
      if (field->area[bw_field_index (field, bw_map_point (map, i))])
        add_tiles_of_play (tiles, own[i]);
    }
  g_string_append_printf (out, ",\"width\":%d,\"loose\":%d", map->width, field->loose_boxes);
  append_member (out, "cells", cells->str);
  append_member (out, "board", board);
  append_checksum (out, board);
  append_member (out, "openBoard", open_board ? open_board : "");
}

static gboolean
append_levels (GString *out, const BwSheetLevels *levels, gboolean with_solutions, GArray *tiles,
               GError **error)
{
  guint count = 0;

  g_string_append (out, "\"levels\":[");
  for (guint i = 0; i < levels->indices->len; i++)
    {
      guint index = bw_indices_get (levels->indices, i);
      const BwLevel *level = bw_collection_get (levels->collection, index);
      const BwSolution *solution = with_solutions ? bw_level_intended_solution (level) : NULL;

      if (!bw_progress_update (levels->progress, i, levels->indices->len, error))
        return FALSE;
      if (!is_playable (level))
        continue;
      g_string_append_printf (out, "%s\n{\"number\":%u", count++ > 0 ? "," : "", index + 1);
      append_texts (out, &level->texts);
      append_boards (out, level->map, tiles);
      append_member (out, "solution", solution ? solution->lurd : "");
      g_string_append_c (out, '}');
    }
  g_string_append_c (out, ']');
  if (count == 0)
    g_set_error_literal (error, BW_ERROR, BW_ERROR_CANNOT_HOLD,
                         _ ("A web page needs a box level with exactly one man"));
  return count > 0;
}

/* One picture, with the tiles from top to bottom. */
static gboolean
append_art (GString *out, const BwSheetLevels *levels, const GArray *tiles, GError **error)
{
  BwTheme theme = bw_sheet_theme (levels);
  int side = levels->skin ? MIN (levels->skin->side, TILE_SIZE) : TILE_SIZE;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side * (int) tiles->len);

  g_string_append (out, ",\"tiles\":[");
  for (guint i = 0; i < tiles->len; i++)
    {
      g_autoptr (cairo_t) cr = cairo_create (image);
      BwTile tile = g_array_index (tiles, BwTile, i);

      cairo_translate (cr, 0, (double) i * side);
      cairo_rectangle (cr, 0, 0, side, side);
      cairo_clip (cr);
      bw_art_draw_tile (&bw_box_art, &(BwPainter){ cr, side, &theme }, tile);
      g_string_append_printf (out, "%s%u", i > 0 ? "," : "", tile);
    }

  g_autoptr (GBytes) png = bw_surface_encode_png (image, error);

  if (!png)
    return FALSE;

  g_autofree char *text = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));

  g_string_append_printf (out, "],\"art\":\"data:image/png;base64,%s\"", text);
  return TRUE;
}

static void
append_words (GString *out)
{
  g_string_append (out, ",\"words\":{\"language\":");
  /* Translators: the tag of your language in HTML, such as zh-CN. */
  append_string (out, C_ ("language tag", "en"));
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    append_member (out, words[i][0], _ (words[i][1]));
  g_string_append_c (out, '}');
}

/* Without indentation and the comments that start a line, which keeps the page small. */
static void
append_source (GString *out, const char *before, const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/boxwright/page/", name, NULL);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (bw_page_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GRegex) needless =
      g_regex_new ("^ *(//.*\\n|/\\*(?s:.*?)\\*/\\n?)?", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text =
      g_regex_replace_literal (needless, g_bytes_get_data (bytes, NULL), -1, 0, "", 0, NULL);

  g_string_append_printf (out, "%s%s", before, text);
}

GBytes *
bw_page_export (const BwSheetLevels *levels, gboolean with_solutions, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (BwTile));

  append_source (out, "", "head.html");
  append_source (out, "<style>\n", "page.css");
  append_source (out, "</style>\n", "body.html");
  g_string_append (out, "<script id=\"data\" type=\"application/json\">{");
  if (!append_levels (out, levels, with_solutions, tiles, error)
      || !append_art (out, levels, tiles, error))
    return NULL;
  append_texts (out, &levels->collection->texts);
  append_checksum (out, out->str);
  append_words (out);
  g_string_append (out, "}</script>\n<script>");
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    append_source (out, "\n", scripts[i]);
  g_string_append (out, "</script>\n");
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

char *
bw_page_describe_left_out (const BwSheetLevels *levels)
{
  guint count = 0;

  for (guint i = 0; i < levels->indices->len; i++)
    count +=
        !is_playable (bw_collection_get (levels->collection, bw_indices_get (levels->indices, i)));
  if (count == 0)
    return NULL;
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "%u level is left out: a web page plays only box levels with exactly one man.",
                   "%u levels are left out: a web page plays only box levels with exactly one man.",
                   count),
      count);
}
