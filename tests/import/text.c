/* Levels in the shapes that programs and people give them. */
#include "boxes/field.h"
#include "export/game.h"
#include "export/tiled.h"
#include "import/import.h"
#include "support/support.h"

static BwLoaded *truth;

/* With a question mark for each cell that the man cannot reach. */
static char *
dup_play_area (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);
  g_autoptr (BwMap) area = bw_map_new (map->width, map->height);

  for (int i = 0; i < bw_map_area (map); i++)
    area->cells[i] =
        field->area[bw_field_index (field, bw_map_point (map, i))] ? map->cells[i] + 1 : 0;

  g_autoptr (BwMap) cut = bw_map_reframe (area, bw_map_content (area));
  GString *text = g_string_new (NULL);

  for (int i = 0; i < bw_map_area (cut); i++)
    g_string_append_printf (text, "%c%s",
                            cut->cells[i] ? bw_block_to_char (cut->cells[i] - 1) : '?',
                            (i + 1) % cut->width ? "" : "|");
  return g_string_free (text, FALSE);
}

static char *
dup_play_areas (const GPtrArray *levels)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < levels->len; i++)
    {
      g_autofree char *area = dup_play_area (((const BwLevel *) levels->pdata[i])->map);

      g_string_append_printf (text, "%s\n", area);
    }
  return g_string_free (text, FALSE);
}

static GPtrArray *
dup_levels (const BwImport *import)
{
  return bw_import_dup_levels (import, &import->guess->roles);
}

static BwImport *
try_import (const char *text, const BwLegend *given, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return bw_import_bytes (bytes, "in", given, NULL, error);
}

static BwImport *
import_text (const char *text, const BwLegend *given)
{
  g_autoptr (GError) error = NULL;
  BwImport *import = try_import (text, given, &error);

  if (!import)
    g_error ("%s, of:\n%s", error->message, text);
  return import;
}

static void
assert_areas (const BwImport *import, const BwCollection *collection)
{
  g_autoptr (GPtrArray) levels = dup_levels (import);
  g_autoptr (GPtrArray) expected = bw_collection_dup_levels (collection);
  g_autofree char *areas = dup_play_areas (levels);
  g_autofree char *expected_areas = dup_play_areas (expected);

  if (!g_str_equal (areas, expected_areas))
    g_test_message ("Of:\n%s", import->text);
  g_assert_cmpstr (areas, ==, expected_areas);
}

static void
assert_titles (const BwImport *import, const char *expected)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < import->scan->grids->len; i++)
    g_string_append_printf (
        titles, "%s%s", i ? "|" : "",
        bw_scan_grid (import->scan, i)->title ? bw_scan_grid (import->scan, i)->title : "");
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
assert_no_doubt (const BwImport *import)
{
  g_assert_cmpstr (import->guess->doubts->len ? import->guess->doubts->pdata[0] : NULL, ==, NULL);
}

static void
test_samples (void)
{
  static const char *const refused[][2] = { { "hexagons.txt", "exagon" },
                                            { "other-game.sok", "Trioban" },
                                            { "packed.zip", "archive" } };
  static const char *const titled[] = { "ampersand.txt",    "one-line.json",
                                        "puzzlescript.txt", "rows.xml",
                                        "strings.js",       "strings.json",
                                        "percent.txt",      NULL };
  g_autoptr (GDir) folder = g_dir_open (sample_path ("foreign"), 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)); count++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (sample_path ("foreign"), name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (BwImport) import = bw_import_file (file, name, NULL, NULL, &error);

      g_test_message ("%s", name);
      for (gsize i = 0; error && i < G_N_ELEMENTS (refused); i++)
        if (g_str_equal (name, refused[i][0]) && strstr (error->message, refused[i][1]))
          g_clear_error (&error);
      g_assert_no_error (error);
      count -= import == NULL;
      if (!import)
        continue;
      assert_areas (import, truth->collection);
      assert_no_doubt (import);
      if (g_strv_contains (titled, name))
        assert_titles (import, "First|Second|Third");
    }
  g_assert_cmpuint (count, ==, 21);
}

/* In the texts, §T is a level's title, §N its number, §W and §H its size, and §Y a row's number. */
typedef struct
{
  const char *name;
  const char *symbols; /* of land, slot, wall, box, box on slot and man, parted by ¦ */
  const char *head, *before, *row_start, *cell_gap, *row_end, *row_gap, *after, *tail;
  const char *titles;
} Shape;

#define DIGITS "0¦2¦1¦3¦5¦4"
#define LETTERS "_¦o¦X¦c¦C¦m"
#define SPACED " ¦o¦X¦c¦C¦m"
#define TITLES "First|Second|Third"
#define NUMBERS "Level 1|Level 2|Level 3"

static const Shape shapes[] = {
  { "touching-headers", SPACED, "", "Level §N\n", "", "", "\n", "", "", "", NUMBERS },
  { "titles-below", LETTERS, "", "", "", "", "\n", "", "Title: §T\nAuthor: Me\n\n", "", TITLES },
  { "bare-titles-below", LETTERS, "", "", "", "", "\n", "", "§T\n", "", TITLES },
  { "size-headers", DIGITS, "3\n", "§W §H\n", "", " ", "\n", "", "", "", NULL },
  { "digits-with-sizes", DIGITS, "", "§H §W\n", "", "", "\n", "", "", "", "||" },
  { "rules-between", "-¦o¦X¦c¦C¦m", "", "", "", "", "\n", "", "--------------\n", "", "||" },
  { "stacked", LETTERS, "", "", "", "", "\n", "", "", "", "||" },
  { "padded-symbols", "  ¦. ¦# ¦o ¦O ¦& ", "", "\n", "", "", "\n", "", "", "", "||" },
  { "doubled", "  ¦..¦##¦[]¦{}¦@@", "", "; §T\n", "   ", "", "\n", "", "\n", "", TITLES },
  { "three-wide", "   ¦ . ¦###¦[ ]¦[.]¦ & ", "", "\n", "", "", "\n", "", "", "", "||" },
  { "words", "floor¦goal¦wall¦box¦done¦hero", "", "\n", "", " ", "\n", "", "", "", "||" },
  { "aligned-numbers", "  0¦ 12¦100¦  7¦ 19¦ -1", "", "\n", "", " ", "\n", "", "", "", "||" },
  { "emoji", "⬛¦❤️¦🏳️‍🌈¦🇳🇿¦👍🏽¦🧑‍🚀", "", "\n", "", "", "\n",
    "", "", "", "||" },
  { "shortcodes", ":black_large_square:¦:x:¦:bricks:¦:package:¦:ok:¦:flushed:", "", "§T\n", "", " ",
    "\n", "", "\n", "", TITLES },
  { "csv-titles", "¦o¦X¦c¦C¦m", "", "§T,,,\n", "", ",", "\n", "", ",,,\n", "", TITLES },
  { "csv-quoted", "\" \"¦\",\"¦\"#\"¦\"\"\"\"¦\"*\"¦\"@\"", "", "\n", "", ",", "\n", "", "", "",
    "||" },
  { "tabs", "¦o¦X¦c¦C¦m", "", "\n", "", "\t", "\n", "", "", "", "||" },
  { "markdown", SPACED, "# Levels\n\nSome *words* first.\n\n", "## §T\n\n```text\n", "", "", "\n",
    "", "```\n\n", "", TITLES },
  { "quoted-mail", SPACED, "", "\n", "> ", "", "\n", "", "", "", "||" },
  { "yaml-block", SPACED, "levels:\n", "  - name: §T\n    map: |\n", "      ", "", "\n", "", "", "",
    TITLES },
  { "yaml-lists", "~¦g¦w¦b¦B¦p", "", "- title: \"§T\"\n  rows:\n", "  - [", ", ", "]\n", "", "", "",
    TITLES },
  { "ini", LETTERS, "", "[§T]\n", "row§Y=", "", "\n", "", "\n", "", NULL },
  { "json-minified", DIGITS, "{\"name\":\"All\",\"levels\":[", "{\"map\":[", "[", ",", "]", ",",
    "],\"name\":\"§T\"},", "{}]}", TITLES },
  { "json-pretty", DIGITS, "[\n", " [\n", "  [\n   ", ",\n   ", "\n  ]", ",\n", "\n ],\n", "[]]",
    "||" },
  { "json-flat", DIGITS, "[", "{\"data\":[", "", ",", "", ",", "],\"height\":§H,\"width\":§W},",
    "{}]", "||" },
  { "json-keys", SPACED, "{", "\"Level §N\":[", "\"", "", "\"", ",", "],", "\"n\":3}", NUMBERS },
  { "json-escapes", " ¦\\/¦\\ud83e\\uddf1¦\\\"¦\\\\¦\\u00e9", "[", "\"", "", "", "", "\\n", "\",",
    "0]", "||" },
  { "flat-with-size", DIGITS, "", "byte l§N[] = { §W, §H, ", "", ", ", "", ", ", " };\n", "",
    "||" },
  { "flat-strings", LETTERS, "levels = [\n", "  '", "", "", "", "", "',\n", "]\n", "||" },
  { "flat-of-all", DIGITS, "int all[] = {\n", "  /* §T */\n", "  ", ",", ",\n", "", "", "};",
    TITLES },
  { "bars", SPACED, "", "add (\"§T\", \"", "", "", "", "|", "\");\n", "", TITLES },
  { "one-a-line", LETTERS, "", "", "", "", "", "/", "\n", "", "||" },
  { "c-characters", "' '¦'.'¦'#'¦'\\''¦'\"'¦','", "#include <stdio.h>\n",
    "// §T\nchar m§N[§H][§W] = {\n", "  {", ",", "}, // it's row §Y\n", "", "};\n", "", TITLES },
  { "c-hex", "0x00¦0x0A¦0xFF¦0x10¦0x1A¦0x20",
    "const int colours[3][3] = {{255, 128, 64}, {12, 99, 7}, {1, 2, 3}};\n",
    "const uint8_t l§N[] PROGMEM = {\n", "\t", ", ", ",\n", "", "};\n\n", "", "||" },
  { "c-concatenated", SPACED, "const char *levels[] = {\n", "", "  \"", "", "\\n\"", "\n", ",\n",
    "};\n", "||" },
  { "c-continued", SPACED, "", "char *l§N = \"\\\n", "", "", "\\n\\\n", "", "\";\n", "", "||" },
  { "java-constants", "F¦T¦W¦B¦BT¦P", "class Maps {\n", "  int[][] m§N = new int[][] {\n",
    "    new int[] { ", ", ", " }", ",\n", "\n  };\n", "}\n", "||" },
  { "rust-enums", "Tile::Air¦Tile::Dot¦Tile::Rock¦Tile::Keg¦Tile::Done¦Tile::Me", "",
    "fn l§N<'a>() -> Map<'a> { vec![\n", "  vec![", ", ", "],\n", "", "] }\n", "", "||" },
  { "rust-long-strings", SPACED, "", "const L§N: &str = \"", "", "", "", "\n", "\";\n", "", "||" },
  { "python-triple", SPACED, "#############\n# My Levels #\n#############\n", "# §T\nL§N = '''", "",
    "", "", "\n", "'''\n", "", TITLES },
  { "js-template", SPACED, "const re = /\"/;\nconst all = [\n", "  { title: '§T', map: `\n", "    ",
    "", "", "\n", "` },\n", "];", TITLES },
  { "js-pushed", SPACED, "", "map = [];\n", "map.push(\"", "", "\");\n", "", "\n", "", "||" },
  { "go-raw", LETTERS, "package main\n", "var l§N = `", "", "", "", "\n", "`\n", "", "||" },
  { "lua-long", SPACED, "", "-- §T\nl[§N] = [[", "", "", "", "\n", "]]\n", "", TITLES },
  { "lua-tables", DIGITS, "return {\n", " { name = \"§T\",\n", "  {", ",", "},\n", "", " },\n", "}",
    TITLES },
  { "php-heredoc", SPACED, "<?php\n", "$l[] = <<<MAP\n", "", "", "\n", "", "MAP;\n", "", NULL },
  { "pascal", DIGITS, "const\n", "  M§N: array[1..§H, 1..§W] of byte = (\n", "    (", ",", ")",
    ",\n", ");\n", "", "||" },
  { "basic-numbers", DIGITS, "10 CLS\n", "§N00 REM §T\n", "§N0§Y DATA ", ",", "\n", "", "", "",
    "||" },
  { "basic-strings", SPACED, "", "' it's next\n", "§N0§Y DATA \"", "", "\"\n", "", "", "", NULL },
  { "assembler", "$00¦$02¦$01¦$03¦$05¦$04", "", "; §T\nmap§N:\n", "  .byte ", ",", "\n", "", "", "",
    TITLES },
  { "lisp", DIGITS, "", ";; §T\n(defvar *l§N* '(\n", "  (", " ", ")\n", "", "))\n", "", TITLES },
  { "matlab", DIGITS, "", "m§N = [", "", " ", "", "; ", "];\n", "", "||" },
  { "xml-text", " ¦o¦X¦&lt;¦&gt;¦&amp;", "<game>", "<level><title>§T</title><map>\n", "    ", "",
    "\n", "", "</map></level>", "</game>", TITLES },
  { "xml-attributes", SPACED, "<game>\n", "<level name=\"§T\">\n", "<r v=\"", "", "\"/>\n", "",
    "</level>\n", "</game>", NULL },
  { "xml-cells", DIGITS, "<game>", "<level name=\"§T\">", "<r><c>", "</c><c>", "</c></r>", "",
    "</level>", "</game>", TITLES },
};

static void
append_filled (GString *out, const char *pattern, guint index, int y)
{
  const BwLevel *level = bw_collection_get (truth->collection, index);
  const int numbers[] = { index + 1, level->map->width, level->map->height, y };
  g_auto (GStrv) parts = g_strsplit (pattern, "§", -1);

  for (char **part = parts; *part; part++)
    {
      if (part > parts && **part == 'T')
        g_string_append (out, bw_level_title (level));
      else if (part > parts)
        g_string_append_printf (out, "%d", numbers[strcspn ("NWHY", (char[]){ **part, 0 })]);
      g_string_append (out, *part + (part > parts));
    }
}

static char *
write_shape (const Shape *shape)
{
  static const guint8 places[] = {
    [BW_SLOT] = 1, [BW_WALL] = 2, [BW_BOX0] = 3, [BW_BOX1] = 4, [BW_MAN0] = 5
  };
  g_auto (GStrv) symbols = g_strsplit (shape->symbols, "¦", -1);
  GString *out = g_string_new (shape->head);

  for (guint i = 0; i < bw_collection_size (truth->collection); i++)
    {
      const BwMap *map = bw_collection_get (truth->collection, i)->map;

      append_filled (out, shape->before, i, 0);
      for (int y = 0; y < map->height; y++)
        {
          append_filled (g_string_append (out, y ? shape->row_gap : ""), shape->row_start, i, y);
          for (int x = 0; x < map->width; x++)
            g_string_append_printf (out, "%s%s", x ? shape->cell_gap : "",
                                    symbols[places[bw_map_row (map, y)[x]]]);
          append_filled (out, shape->row_end, i, y);
        }
      append_filled (out, shape->after, i, 0);
    }
  return g_string_free (g_string_append (out, shape->tail), FALSE);
}

static void
test_shape (gconstpointer data)
{
  const Shape *shape = data;
  g_autofree char *text = write_shape (shape);
  g_autoptr (BwImport) import = import_text (text, NULL);

  assert_areas (import, truth->collection);
  assert_no_doubt (import);
  if (shape->titles)
    assert_titles (import, shape->titles);
}

static void
assert_one_level (const char *text, const BwLegend *given, const char *rows)
{
  g_autoptr (BwImport) import = import_text (text, given);
  g_autoptr (GPtrArray) levels = dup_levels (import);

  g_assert_cmpuint (levels->len, ==, 1);
  assert_map (((const BwLevel *) levels->pdata[0])->map, rows);
}

static void
test_odd_walls (void)
{
  assert_one_level ("XXXXX\nXmcoX\nXXXXX\n", NULL, "#####|#(x+#|#####");
  assert_one_level ("Yard\n+-----+\n|     |\n| mc  |\n|    o|\n+-----+\n", NULL,
                    "-#####-|#-----#|#-(x--#|#----+#|-#####-");
}

static void
test_left_out (void)
{
  g_autofree char *levels = write_shape (&shapes[0]);
  g_autofree char *text = g_strconcat (
      levels, "\nXXXXXX\nX    X\nX    X\nXXXXXX\n\n111111\n100021\n103041\n111111\n", NULL);
  g_autoptr (BwImport) import = import_text (text, NULL);

  assert_areas (import, truth->collection);
  g_assert_cmpuint (import->guess->doubts->len, ==, 2);
  assert_contains ((char *) import->guess->doubts->pdata[0], "line 25 ");
  assert_contains ((char *) import->guess->doubts->pdata[1], "line 30 ");
}

/* A level with a gap in its wall is still one. */
static void
test_open_level (void)
{
  g_autofree char *levels = write_shape (&shapes[0]);
  g_autofree char *text = g_strconcat (levels, "Draft\nXXXXXX\nX mco \nX    X\nXXXXXX\n", NULL);
  g_autoptr (BwImport) import = import_text (text, NULL);

  assert_titles (import, NUMBERS "|Draft");
}

static void
test_given_legend (void)
{
  BwLegend given = { { [BW_SLOT] = "c", [BW_MAN1] = "absent" } };
  BwLegend uneven = { { [BW_WALL] = "[W]", [BW_MAN0] = "me" } };
  g_autoptr (GError) error = NULL;

  assert_one_level ("XXXXXX\nXc omX\nXXXXXX\n", &given, "######|#+-x(#|######");
  assert_one_level ("[W][W][W][W][W][W]\n[W]me co[W]\n[W][W][W][W][W][W]\n", &uneven,
                    "######|#(-x+#|######");
  g_assert_null (try_import ("111111\n120341\n111111\n", &given, &error));
  assert_contains (error->message, "given legend");
}

static void
test_ordinary (void)
{
  g_autoptr (BwLoaded) golden = load_path (sample_path ("golden.bxb"));

  for (const BwFormat *const *format = bw_formats; *format; format++)
    {
      g_autoptr (GBytes) bytes = save_as (golden->collection, *format);
      g_autoptr (BwCollection) opened = through (golden->collection, *format);
      g_autoptr (BwImport) import = bw_import_bytes (bytes, "in", NULL, NULL, NULL);
      g_autoptr (GPtrArray) levels = dup_levels (import);

      g_assert_true (import->is_whole);
      g_assert_cmpuint (levels->len, ==, bw_collection_size (opened));
      for (guint i = 0; i < levels->len; i++)
        g_assert_true (bw_level_equal (levels->pdata[i], bw_collection_get (opened, i)));
    }
}

static void
test_puzzlescript (void)
{
  static const char game[] =
      "title Yard\n\nOBJECTS\n\nGrass .\ngreen\n\nHole\nblack\n.....\n.000.\n\nHedge (a (tall) "
      "one)\ngreen\n"
      "Fence\nbrown\n\nLeft\nred\n\nRight\nred\n\nRock R\ngrey\n\n"
      "LEGEND\nBackground = Grass\nPlayer = Left or Right\nSolid = Hedge or Fence\n# = Hedge\nf = "
      "Fence\n"
      "O = Hole\nP = Left and Hole\n\nCOLLISIONLAYERS\nBackground\nHole\nPlayer, Solid, Rock\n\n"
      "RULES\n[> Player | Rock] -> [> Player | > Rock] sfx0\n\nWINCONDITIONS\nall rock on hole\n\n"
      "LEVELS\nmessage Hello\nmessage One (easy)\n\n#FF####\n(a remark)\n#p.rRo#\n#######\n";
  g_autoptr (BwImport) import = import_text (game, NULL);

  assert_one_level (game, NULL, "#######|#)-xx+#|#######");
  assert_titles (import, "One (easy)");
  g_assert_cmpstr (import->scan->format, ==, "puzzlescript");
}

static char *
dup_packed (const guint32 *numbers, gsize size, GZlibCompressorFormat format)
{
  g_autoptr (GZlibCompressor) packer = g_zlib_compressor_new (format, -1);
  guint32 plain[32];
  guchar packed[256];
  gsize read = 0;
  gsize written = 0;

  for (gsize i = 0; i < size / sizeof *numbers; i++)
    plain[i] = GUINT32_TO_LE (numbers[i]);
  g_converter_convert (G_CONVERTER (packer), plain, size, packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
  return g_base64_encode (packed, written);
}

static void
test_tiled (void)
{
  static const guint32 ground[] = { 7, 7, 7, 7, 7, 0x80000007, 7, 2, 2, 2, 3, 7,
                                    7, 2, 7, 7, 7, 7,          7, 7, 7, 7, 7, 7 };
  g_autofree char *zlib = dup_packed (ground, sizeof ground, G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autofree char *gzip = dup_packed (ground, sizeof ground, G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autofree char *xml = g_strdup_printf (
      "<map tilewidth='8' tileheight='8'><tileset firstgid='1' source='a.tsx'/>"
      "<layer width='6' height='4'><data encoding='base64' compression='zlib'>\n "
      "%s\n</data></layer>"
      "<layer width='6' height='4'><data encoding='csv'><chunk x='2' y='1' width='2' height='1'>0,9"
      "</chunk></data></layer><objectgroup><object gid='5' x='8' y='24'/></objectgroup></map>",
      zlib);
  g_autofree char *json = g_strdup_printf (
      "{\"layers\":[{\"compression\":\"gzip\",\"data\":\"%s\",\"height\":4,\"type\":\"tilelayer\","
      "\"width\":6},"
      "{\"data\":[0,0,0,0,0,0,0,0,0,9,0,0],\"height\":2,\"width\":6},"
      "{\"objects\":[{\"name\":\"Player\",\"x\":12,\"y\":20}]}],\"tileheight\":8,\"tilewidth\":8,"
      "\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":6,\"type\":\"Wall\"}]}]}",
      gzip);

  assert_one_level (xml, NULL, "######|#--x+#|#(####|######");
  assert_one_level (json, NULL, "######|#--x+#|#(####|######");
}

static void
test_own_tiled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (BwMap) any = random_map (rand, 12);
      g_autoptr (BwMap) map = bw_map_reframe (any, bw_map_content (any));
      g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);

      bw_texts_set (&level->texts, BW_TEXT_TITLE, "A & B");

      g_autoptr (BwCollection) collection = bw_collection_new_single (level);
      g_autoptr (GArray) indices = bw_indices_new (0, 1);
      BwSheetLevels levels = { collection, indices, .is_layered = round % 2 };
      g_autoptr (GPtrArray) files = bw_tiled_export (&levels, "a.tmx", 8, NULL);
      GBytes *bytes = ((BwExportFile *) files->pdata[1])->bytes;
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autoptr (BwImport) import = import_text (text, NULL);
      g_autoptr (GPtrArray) back = dup_levels (import);

      g_assert_true (bw_level_equal (back->pdata[0], level));
    }
}

static BwLegend
random_legend (GRand *rand)
{
  static const char *const pools[] = {
    "0 1 2 3 4 5 6 7 8 9",
    "0 1 7 10 11 -1 25 100 255 64 -12",
    "# $ . * @ + - _ % & ! ? / \\ ' \" ; : , | = ( ) [ ] { } < > ~ ` ^",
    "a b c d e f g h k m o p w x y z 1 2 # . @ $",
    "# $ . * @ + -",
    "[] () :: .. ## <> me ab ba 01 10",
    "墙 箱 人 点 地 🧱 📦 🎯 🙂 ⬛",
    "a bb ccc rock sand keg me 7 12 ##",
  };
  g_auto (GStrv) pool =
      g_strsplit (pools[g_rand_int_range (rand, 0, G_N_ELEMENTS (pools))], " ", -1);
  BwLegend legend = { 0 };
  int count = g_strv_length (pool);

  for (BwCellRole role = 0; role < BW_N_ROLES && count > 0; role++)
    if ((int) role != BW_BRICK && (role != BW_OUTSIDE || g_rand_boolean (rand)))
      {
        char **pick = pool + g_rand_int_range (rand, 0, count--);

        g_strlcpy (legend.symbols[role], *pick, BW_SYMBOL_SIZE);
        g_free (*pick);
        *pick = pool[count];
        pool[count] = NULL;
      }
  if (g_utf8_strlen (legend.symbols[BW_LAND], -1) == 1 && g_rand_int_range (rand, 0, 4) == 0)
    g_strlcpy (legend.symbols[BW_LAND], " ", BW_SYMBOL_SIZE);
  return legend;
}

static gboolean
names_rival (const BwImport *import)
{
  for (guint i = 0; i < import->guess->doubts->len; i++)
    if (strstr (import->guess->doubts->pdata[i], "Another reading"))
      return TRUE;
  return FALSE;
}

static void
test_exports (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "levels", "workshop.boxw", NULL);
  g_autoptr (BwLoaded) source = load_path (path);
  guint tried = 0;
  guint doubted = 0;

  for (guint seed = 0; seed < (g_test_thorough () ? 3000 : 150); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const BwGameFormat *format = &bw_game_formats[seed % 5];
      BwLegend legend = random_legend (rand);
      guint count = g_rand_int_range (rand, 1, 5);
      g_autoptr (GArray) indices = bw_indices_new (
          g_rand_int_range (rand, 0, bw_collection_size (source->collection) - count + 1), count);
      g_autoptr (BwCollection) picked = bw_collection_pick (source->collection, indices);
      g_autoptr (GBytes) bytes = bw_game_export (format, picked, &legend, NULL, NULL);

      if (!bytes)
        continue;

      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autoptr (GError) error = NULL;
      g_autoptr (BwImport) import = try_import (text, NULL, &error);

      tried++;
      if (!import)
        g_test_fail_printf ("Seed %u: %s, of:\n%s", seed, error->message, text);
      else if (names_rival (import))
        doubted++;
      else
        {
          assert_areas (import, picked);
          if (format->has_titles)
            g_assert_cmpstr (bw_scan_grid (import->scan, 0)->title, ==,
                             bw_level_title (bw_collection_get (picked, 0)));
          if (!import->ordinary)
            g_assert_cmpstr (import->scan->format, ==, format->name);
        }
    }
  g_test_message ("%u exports, %u with another reading", tried, doubted);
  g_assert_cmpuint (tried, >, 100);
  g_assert_cmpuint (doubted, <, tried / 4);
}

static void
assert_refused (const char *text, BwError code, const char *part)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BwImport) import = try_import (text, NULL, &error);

  g_assert_error (error, BW_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, "in: "));
  assert_contains (error->message, part);
}

static void
test_no_level (void)
{
  static const char *const files[] = { "../COPYING", "../meson.build", "../src/solver/solve.c",
                                       "../data/boxw.rng", "../docs/architecture.md" };
  g_autoptr (GString) data = g_string_new ("year,rooms,open,kind\n");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, files[i], NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      assert_refused (text, BW_ERROR_NO_LEVEL, "No level was found");
    }
  for (int i = 0; i < 40; i++)
    g_string_append_printf (data, "%d,%d,%d,%c\n", 2000 + i / 4, i * i % 5, i % 3 == 0,
                            'a' + i % 4);
  assert_refused (data->str, BW_ERROR_NO_LEVEL, "No level was found");
  assert_refused ("", BW_ERROR_NO_LEVEL, "No level was found");
}

static void
test_limits (void)
{
  g_autofree char *wall = g_strnfill (BW_MAX_SIDE + 1, 'X');
  g_autofree char *floor = g_strnfill (BW_MAX_SIDE - 4, '_');
  g_autofree char *wide = g_strdup_printf ("\n%s\nXmco%sX\n%s\n", wall, floor, wall);

  assert_refused (wide, BW_ERROR_LIMIT, "line 2: The level is larger");
  assert_refused (
      "<map tilewidth='8' tileheight='8'><layer width='9999' height='9999'><data/></layer></map>",
      BW_ERROR_LIMIT, "512");
  assert_refused ("<map tilewidth='8' tileheight='8'><layer width='3' height='3'><data "
                  "encoding='csv'>1,2</data></layer></map>",
                  BW_ERROR_DAMAGED, "has 2 tiles");
  assert_refused ("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY w 'XXXXX'>]><a>&w;</a>",
                  BW_ERROR_DAMAGED, "entities are not read");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_set_nonfatal_assertions ();

  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "samples/foreign/truth.xsb", NULL);

  truth = load_path (path);
  g_test_add_func ("/import/samples", test_samples);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *name = g_strconcat ("/import/shapes/", shapes[i].name, NULL);

      g_test_add_data_func (name, &shapes[i], test_shape);
    }
  g_test_add_func ("/import/odd-walls", test_odd_walls);
  g_test_add_func ("/import/left-out", test_left_out);
  g_test_add_func ("/import/open-level", test_open_level);
  g_test_add_func ("/import/given-legend", test_given_legend);
  g_test_add_func ("/import/ordinary", test_ordinary);
  g_test_add_func ("/import/puzzlescript", test_puzzlescript);
  g_test_add_func ("/import/tiled", test_tiled);
  g_test_add_func ("/import/own-tiled", test_own_tiled);
  g_test_add_func ("/import/exports", test_exports);
  g_test_add_func ("/import/no-level", test_no_level);
  g_test_add_func ("/import/limits", test_limits);

  int status = g_test_run ();

  bw_loaded_free (truth);
  return status;
}
