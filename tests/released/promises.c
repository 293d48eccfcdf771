/* The files and the commands of each released version still work. */
#include <json-glib/json-glib.h>
#include <sys/wait.h>

#include "support/support.h"

static void
test_files_open_whole (gconstpointer folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint opened = 0;

  for (const char *name; (name = g_dir_read_name (entries));)
    {
      if (!g_str_has_prefix (name, "set.") && !g_str_has_suffix (name, ".boxw")
          && !g_str_has_suffix (name, ".bxa"))
        continue;

      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (BwLoaded) loaded = load_path (path);

      g_test_message ("%s", name);
      g_assert_cmpuint (loaded->skipped, ==, 0);
      g_assert_cmpuint (loaded->warnings->len, ==, 0);
      opened++;
    }
  g_assert_cmpuint (opened, >, 0);
}

static GStrv
dup_strings (const char *first, JsonArray *others)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, first);
  for (guint i = 0; i < json_array_get_length (others); i++)
    g_strv_builder_add (builder, json_array_get_string_element (others, i));
  return g_strv_builder_end (builder);
}

/* Whether `now` says all that `then` did. A key in `loose` has to be there, with any value. */
static gboolean
upholds (JsonNode *now, JsonNode *then, const char *const *loose)
{
  if (JSON_NODE_HOLDS_OBJECT (then) && JSON_NODE_HOLDS_OBJECT (now))
    {
      JsonObjectIter members;
      const char *key = NULL;
      JsonNode *value = NULL;

      json_object_iter_init (&members, json_node_get_object (then));
      while (json_object_iter_next (&members, &key, &value))
        {
          JsonNode *found = json_object_get_member (json_node_get_object (now), key);

          if (!found || (!g_strv_contains (loose, key) && !upholds (found, value, loose)))
            return FALSE;
        }
      return TRUE;
    }
  if (JSON_NODE_HOLDS_ARRAY (then) && JSON_NODE_HOLDS_ARRAY (now))
    {
      JsonArray *found = json_node_get_array (now);
      JsonArray *wanted = json_node_get_array (then);
      gboolean same = json_array_get_length (found) == json_array_get_length (wanted);

      for (guint i = 0; same && i < json_array_get_length (wanted); i++)
        same =
            upholds (json_array_get_element (found, i), json_array_get_element (wanted, i), loose);
      return same;
    }
  return json_node_equal (now, then);
}

/* An array of the value on each line. */
static JsonNode *
parse_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  JsonNode *values = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (values, json_array_new ());
  for (char **line = lines; *line && (**line || line[1]); line++)
    {
      g_autoptr (GError) error = NULL;
      JsonNode *value = json_from_string (*line, &error);

      g_assert_no_error (error);
      g_assert_nonnull (value);
      json_array_add_element (json_node_get_array (values), value);
    }
  return values;
}

static void
check_command (const char *folder, JsonObject *record)
{
  g_auto (GStrv) argv =
      dup_strings (g_getenv ("BW_TEST_CLI"), json_object_get_array_member (record, "arguments"));
  g_auto (GStrv) loose =
      dup_strings ("message", json_object_get_array_member (record, "may_differ"));
  g_autofree char *command = g_strjoinv (" ", argv + 1);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status = 0;

  g_assert_true (g_spawn_sync (folder, argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != json_object_get_int_member (record, "status"))
    g_error ("“%s” ended with the wait status %d: %s", command, status, err);

  g_autoptr (JsonNode) lines = parse_lines (out);

  if (!upholds (lines, json_object_get_member (record, "lines"), (const char *const *) loose))
    g_error ("“%s” now prints:\n%s", command, out);
}

static void
test_commands_answer_alike (gconstpointer folder)
{
  g_autofree char *path = g_build_filename (folder, "commands.jsonl", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_autoptr (JsonNode) lines = parse_lines (text);
  JsonArray *records = json_node_get_array (lines);

  g_assert_cmpuint (json_array_get_length (records), >, 0);
  for (guint i = 0; i < json_array_get_length (records); i++)
    check_command (folder, json_array_get_object_element (records, i));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  g_autofree char *root = g_test_build_filename (G_TEST_DIST, "released", NULL);
  g_autoptr (GDir) versions = g_dir_open (root, 0, NULL);
  guint found = 0;

  for (const char *version; (version = g_dir_read_name (versions));)
    {
      g_autofree char *folder = g_build_filename (root, version, NULL);
      g_autofree char *files = g_strdup_printf ("/released/%s/files", version);
      g_autofree char *commands = g_strdup_printf ("/released/%s/commands", version);

      if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
        continue;
      g_test_add_data_func_full (files, g_strdup (folder), test_files_open_whole, g_free);
      g_test_add_data_func_full (commands, g_strdup (folder), test_commands_answer_alike, g_free);
      found++;
    }
  g_assert_cmpuint (found, >, 0);
  return g_test_run ();
}
