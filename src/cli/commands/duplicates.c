/* `boxwright-cli duplicates` prints each group of equal levels in one or more files. */
#include "assist/duplicates.h"

#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"

/* Where a level came from. */
typedef struct
{
  const char *file;
  guint number;
} Source;

static Source
source_of (const GArray *sources, const GArray *group, guint position)
{
  return g_array_index (sources, Source, bw_indices_get (group, position));
}

static void
print_json (const GArray *group, const GArray *sources)
{
  JsonObject *object = json_object_new ();
  JsonArray *levels = json_array_new ();

  for (guint i = 0; i < group->len; i++)
    {
      JsonObject *level = json_object_new ();

      json_object_set_string_member (level, "file", source_of (sources, group, i).file);
      json_object_set_int_member (level, "number", source_of (sources, group, i).number);
      json_array_add_object_element (levels, level);
    }
  json_object_set_array_member (object, "levels", levels);
  bw_json_print (object);
}

static void
print_text (const GArray *group, const GArray *sources)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < group->len; i++)
    g_string_append_printf (line, "%s%s:%u", i > 0 ? " = " : "", source_of (sources, group, i).file,
                            source_of (sources, group, i).number);
  bw_print_line ("%s", line->str);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (Source));

  for (guint i = 0; i < arguments->n_operands; i++)
    {
      g_autoptr (BwInput) input = bw_input_open (arguments->operands[i], arguments, error);

      if (!input)
        return FALSE;
      g_ptr_array_add (names, g_filename_display_name (arguments->operands[i]));
      for (guint j = 0; j < input->indices->len; j++)
        {
          Source source = { names->pdata[i], bw_input_number (input, j) };

          g_ptr_array_add (levels, bw_level_ref (bw_input_level (input, j)));
          g_array_append_val (sources, source);
        }
    }

  bw_show_progress (_ ("Comparing the levels…"));

  g_autoptr (GPtrArray) groups = bw_find_duplicates (levels, g_get_num_processors (), NULL);

  for (guint i = 0; i < groups->len; i++)
    (arguments->json ? print_json : print_text) (groups->pdata[i], sources);
  return TRUE;
}

const BwSubcommand bw_subcommand_duplicates = { "duplicates",
                                                N_ ("FILE…"),
                                                N_ ("Print a line for each group of equal levels"),
                                                1,
                                                G_MAXUINT,
                                                BW_TAKES_INPUT,
                                                NULL,
                                                run };
