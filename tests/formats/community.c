/* Other people's files, and the samples of what real files look like. */
#include <json-glib/json-glib.h>

#include "boxes/block.h"
#include "support/support.h"

static BwLoaded *
try_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_test_message ("%s", path);
  return bw_load_file (file, path, NULL, error);
}

static BwCollection *
load_corpus (const char *name)
{
  g_autofree char *path = corpus_path (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (BwLoaded) loaded = try_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->skipped, ==, 0);

  g_autoptr (BwCollection) again = through (loaded->collection, &bw_format_sok);
  g_autoptr (GBytes) first = save_as (loaded->collection, &bw_format_sok);
  g_autoptr (GBytes) second = save_as (again, &bw_format_sok);

  g_assert_true (bw_collection_equal (loaded->collection, again));
  g_assert_true (g_bytes_equal (first, second));
  return g_steal_pointer (&again);
}

static guint
count_valid (const BwLevel *level)
{
  guint valid = 0;

  for (guint i = 0; i < level->n_solutions; i++)
    valid += level->solutions[i].solves;
  return valid;
}

static void
test_manifest (void)
{
  if (skip_without_corpus ())
    return;

  g_autofree char *path = corpus_path ("manifest.tsv");
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (char **line = lines + 1; *line; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
      g_autoptr (BwCollection) collection = load_corpus (fields[0]);
      gboolean has_solutions = g_pattern_match_simple ("bench/*.sok", fields[0]);
      guint walls = 0;
      guint boxes = 0;

      for (guint i = 0; i < bw_collection_size (collection); i++)
        {
          const BwLevel *level = bw_collection_get (collection, i);

          for (int cell = 0; cell < bw_map_area (level->map); cell++)
            {
              walls += level->map->cells[cell] == BW_WALL;
              boxes += bw_block_is_box (level->map->cells[cell]);
            }
          if (has_solutions)
            g_assert_cmpuint (count_valid (level), ==, 1);
          for (guint n = 0; n < level->n_solutions; n++)
            if (strstr (bw_texts_get (&level->solutions[n].texts, BW_TEXT_TITLE), "Solution"))
              g_assert_true (level->solutions[n].solves);
        }

      g_autofree char *counts =
          g_strdup_printf ("%u\t%u\t%u", bw_collection_size (collection), walls, boxes);

      g_assert_cmpstr (counts, ==, fields[1]);
    }
}

static void
test_parser_files (void)
{
  static const char *const titles[] = { "Title 1", "Title 2", "Title 3", "#50 (3)" };
  static const int heights[] = { 9, 12, 3, 6, 3, 9, 9, 9 };

  if (skip_without_corpus ())
    return;

  g_autoptr (BwCollection) titled = load_corpus ("parser/title test.sok");
  g_autoptr (BwCollection) quoted = load_corpus ("parser/email quotes test.sok");
  g_autoptr (BwCollection) big = load_corpus ("parser/too big.sok");
  g_autoptr (BwCollection) mixed = load_corpus ("parser/Parsing.sok");
  g_autoptr (BwCollection) gaps = load_corpus ("parser/Interior empty rows.sok");
  g_autofree char *empty = corpus_path ("parser/no level data.sok");
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (bw_collection_size (titled), ==, G_N_ELEMENTS (titles));
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    g_assert_cmpstr (bw_level_title (bw_collection_get (titled, i)), ==, titles[i]);
  g_assert_cmpuint (bw_collection_size (quoted), ==, 1);
  g_assert_cmpint (bw_collection_get (quoted, 0)->map->width, ==, 9);
  g_assert_cmpint (bw_collection_get (quoted, 0)->map->height, ==, 8);
  g_assert_cmpuint (count_valid (bw_collection_get (quoted, 0)), ==, 2);
  g_assert_cmpuint (bw_collection_size (big), ==, 3);
  g_assert_cmpuint (count_valid (bw_collection_get (big, 0)), ==, 1);
  g_assert_cmpuint (bw_collection_size (mixed), ==, 12);
  g_assert_cmpuint (count_valid (bw_collection_get (mixed, 6)), ==, 1);
  g_assert_cmpuint (count_valid (bw_collection_get (mixed, 7)), ==, 2);
  assert_map (bw_collection_get (mixed, 9)->map, "####|#(x-|####");
  g_assert_cmpuint (bw_collection_size (gaps), ==, G_N_ELEMENTS (heights));
  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    g_assert_cmpint (bw_collection_get (gaps, i)->map->height, ==, heights[i]);
  g_assert_null (try_load (empty, &error));
  g_assert_error (error, BW_ERROR, BW_ERROR_NO_LEVEL);
}

/* The level's entry in one of a sample's lists, or NULL if it has no such list. */
static JsonNode *
expected_for (JsonObject *expected, const char *list, guint index)
{
  return json_object_has_member (expected, list)
             ? json_array_get_element (json_object_get_array_member (expected, list), index)
             : NULL;
}

static void
assert_level (const BwLevel *level, JsonObject *expected, guint index)
{
  JsonArray *rows = json_node_get_array (expected_for (expected, "boards", index));
  JsonNode *title = expected_for (expected, "titles", index);
  JsonNode *solutions = expected_for (expected, "solutions", index);
  g_autoptr (GString) board = g_string_new (NULL);

  for (guint y = 0; y < json_array_get_length (rows); y++)
    g_string_append_printf (board, "|%s", json_array_get_string_element (rows, y));
  assert_map (level->map, board->str + 1);
  if (title)
    g_assert_cmpstr (bw_level_title (level), ==, json_node_get_string (title));
  if (!solutions)
    return;
  g_assert_cmpuint (count_valid (level), ==,
                    json_array_get_length (json_node_get_array (solutions)));
  for (guint i = 0; i < level->n_solutions; i++)
    {
      JsonArray *counts = json_array_get_array_element (json_node_get_array (solutions), i);

      g_assert_cmpint (level->solutions[i].moves, ==, json_array_get_int_element (counts, 0));
      g_assert_cmpint (level->solutions[i].pushes, ==, json_array_get_int_element (counts, 1));
    }
}

static void
check_sample (JsonObject *all, const char *name, JsonNode *node, gpointer data)
{
  JsonObject *expected = json_node_get_object (node);
  g_autofree char *path = g_build_filename (sample_path ("inputs"), name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BwLoaded) loaded = try_load (path, &error);

  if (json_object_has_member (expected, "refused"))
    {
      JsonArray *parts = json_object_get_array_member (expected, "message_has");

      g_assert_null (loaded);
      for (guint i = 0; i < json_array_get_length (parts); i++)
        assert_contains (error->message, json_array_get_string_element (parts, i));
      return;
    }
  g_assert_no_error (error);
  g_assert_cmpuint (bw_collection_size (loaded->collection), ==,
                    json_array_get_length (json_object_get_array_member (expected, "boards")));
  for (guint i = 0; i < bw_collection_size (loaded->collection); i++)
    assert_level (bw_collection_get (loaded->collection, i), expected, i);
  if (json_object_has_member (expected, "title"))
    g_assert_cmpstr (bw_texts_get (&loaded->collection->texts, BW_TEXT_TITLE), ==,
                     json_object_get_string_member (expected, "title"));
}

static void
test_samples (void)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_assert_true (json_parser_load_from_file (parser, sample_path ("inputs/expected.json"), NULL));
  json_object_foreach_member (json_node_get_object (json_parser_get_root (parser)), check_sample,
                              NULL);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/community/samples", test_samples);
  g_test_add_func ("/community/parser-files", test_parser_files);
  g_test_add_func ("/community/manifest", test_manifest);
  return g_test_run ();
}
