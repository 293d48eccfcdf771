/* `boxwright-cli convert` writes levels in another format. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "cli/target.h"

static char *to;
static char *encoding, *skin_path;
static char **legend_entries;
static gboolean with_solutions, without_solutions, without_notes, with_testers;

static const GOptionEntry options[] = {
  BW_DESTINATION_OPTIONS (&to, &encoding),
  { "solutions", 0, 0, G_OPTION_ARG_NONE, &with_solutions,
    N_ ("Write the solutions, also into a web page"), NULL },
  { "no-solutions", 0, 0, G_OPTION_ARG_NONE, &without_solutions,
    N_ ("Leave the solutions and saved positions out"), NULL },
  { "no-notes", 0, 0, G_OPTION_ARG_NONE, &without_notes, N_ ("Leave the notes out"), NULL },
  BW_TESTERS_OPTION (&with_testers),
  { "legend", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &legend_entries,
    N_ ("Write this symbol for a kind of cell, in a format for games"), N_ ("NAME=SYMBOL") },
  { "skin", 0, 0, G_OPTION_ARG_FILENAME, &skin_path, N_ ("Draw with this skin"), N_ ("IMAGE") },
  G_OPTION_ENTRY_NULL,
};

/* The number of levels that --level left out. It may have picked some more than once. */
static guint
count_unpicked (const BwInput *input)
{
  guint count = bw_collection_size (input->collection);
  g_autofree guint8 *is_picked = g_new0 (guint8, count);

  for (guint i = 0; i < input->indices->len; i++)
    {
      guint index = bw_indices_get (input->indices, i);

      count -= !is_picked[index];
      is_picked[index] = TRUE;
    }
  return count;
}

static gboolean
check_options (BwExportChoice *choice, GError **error)
{
  if (skin_path && !choice->is_page)
    return bw_usage_error (error, _ ("--skin is for html"));
  if (without_solutions && (with_solutions || with_testers))
    return bw_usage_error (error, _ ("Give only one of %s and --no-solutions"),
                           with_solutions ? "--solutions" : "--testers");
  if (legend_entries && !choice->game)
    return bw_usage_error (error, _ ("--legend is for json, grid, csv, c and puzzlescript"));
  if (with_solutions)
    choice->strip &= ~BW_STRIP_SOLUTIONS;
  return bw_parse_legend (legend_entries, &choice->legend, error);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  BwDestination destination = {
    arguments->operands[1],
    { .strip = (without_solutions ? BW_STRIP_SOLUTIONS : 0) | (without_notes ? BW_STRIP_NOTES : 0),
      .with_testers = with_testers,
      .encoding = encoding },
  };
  g_autoptr (BwInput) input = bw_destination_set_format (&destination, to, error)
                                      && check_options (&destination.choice, error)
                                  ? bw_input_open (arguments->operands[0], arguments, error)
                                  : NULL;
  g_autoptr (BwSkin) skin =
      input && skin_path ? bw_input_open_skin (input, skin_path, 0, error) : NULL;

  if (!input || (skin_path && !skin))
    return FALSE;

  /* Ask this before writing. The write puts a new file in place of the input, and the two would no
   * longer be recognised as the same. */
  guint dropped = bw_target_is_input (destination.path, input) ? count_unpicked (input) : 0;

  destination.choice.skin = skin;
  if (!bw_destination_check (&destination, input, input->indices, error)
      || !bw_destination_write (&destination, input->collection, input->indices, error))
    return FALSE;
  if (dropped > 0)
    bw_print_message (
        g_dngettext (GETTEXT_PACKAGE,
                     "%s: %u level that --level did not pick is no longer in the file",
                     "%s: %u levels that --level did not pick are no longer in the file", dropped),
        input->name, dropped);
  return TRUE;
}

const BwSubcommand bw_subcommand_convert = { "convert",
                                             N_ ("IN OUT"),
                                             N_ ("Convert a level file to another format"),
                                             2,
                                             2,
                                             BW_TAKES_INPUT | BW_TAKES_LEVELS | BW_TAKES_FORCE,
                                             options,
                                             run };
