#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/target.h"
#include "core/strip.h"
#include "export/game.h"
#include "export/page.h"

static char *to;
static char *encoding, *skin_path;
static char **legend_entries;
static gboolean with_solutions, without_solutions, without_notes;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("Write this format, whatever the extension is"),
    N_ ("FORMAT") },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
    N_ ("Write text in this encoding; gb18030 also ends lines with CRLF"), N_ ("ENCODING") },
  { "solutions", 0, 0, G_OPTION_ARG_NONE, &with_solutions,
    N_ ("Write the solutions, also into a web page"), NULL },
  { "no-solutions", 0, 0, G_OPTION_ARG_NONE, &without_solutions,
    N_ ("Leave the solutions and saved positions out"), NULL },
  { "no-notes", 0, 0, G_OPTION_ARG_NONE, &without_notes, N_ ("Leave the notes out"), NULL },
  { "legend", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &legend_entries,
    N_ ("Write this symbol for a kind of cell, in a format for games"), N_ ("NAME=SYMBOL") },
  { "skin", 0, 0, G_OPTION_ARG_FILENAME, &skin_path, N_ ("Draw with this skin"), N_ ("IMAGE") },
  G_OPTION_ENTRY_NULL,
};

/* A level may be picked more than once. */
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
write_for_game (const char *target, const BwInput *input, const BwCollection *collection,
                const BwGameFormat *format, const BwLegend *legend, GError **error)
{
  g_autoptr (GBytes) bytes =
      bw_game_export (format, collection, legend, bw_show_meter (_ ("Writing…")), error);
  g_auto (GStrv) losses = bw_loss_describe (bw_game_losses (format, collection));

  return bytes && bw_target_write_remarked (target, input, bytes, losses, error);
}

static gboolean
wants_page (const char *target)
{
  const char *dot = strrchr (target, '.');
  const char *name = to ? to : dot ? dot + 1 : "";

  return g_ascii_strcasecmp (name, "html") == 0 || g_ascii_strcasecmp (name, "htm") == 0;
}

static gboolean
write_page (const char *target, const BwInput *input, GError **error)
{
  g_autoptr (BwSkin) skin = skin_path ? bw_open_skin (skin_path, 0, error) : NULL;

  if (skin_path && !skin)
    return FALSE;

  g_autoptr (BwCollection) collection =
      bw_collection_strip (input->collection, without_notes ? BW_STRIP_NOTES : 0);
  BwSheetLevels levels = { collection, input->indices, bw_show_meter (_ ("Writing…")), skin };
  g_autoptr (GBytes) bytes = bw_page_export (&levels, with_solutions, error);
  g_autofree char *left_out = bw_page_describe_left_out (&levels);

  return bytes
         && bw_target_write_remarked (target, input, bytes, (char *[]){ left_out, NULL }, error);
}

static gboolean
check_options (const BwGameFormat *game, gboolean is_page, BwLegend *legend, GError **error)
{
  if (skin_path && !is_page)
    return bw_usage_error (error, _ ("--skin is for html"));
  if (with_solutions && without_solutions)
    return bw_usage_error (error, _ ("Give only one of --solutions and --no-solutions"));
  if (legend_entries && !game)
    return bw_usage_error (error, _ ("--legend is for json, grid, csv, c and puzzlescript"));
  return bw_parse_legend (legend_entries, legend, error) && bw_check_encoding (encoding, error);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  const char *target = arguments->operands[1];
  const BwGameFormat *game =
      to ? bw_game_format_by_name (to) : bw_game_format_by_extension (target);
  gboolean is_page = wants_page (target);
  const BwFormat *format = game || is_page ? NULL : bw_target_format (target, to, error);
  BwLegend legend = { 0 };
  g_autoptr (BwInput) input =
      (game || is_page || format) && check_options (game, is_page, &legend, error)
          ? bw_input_open (arguments->operands[0], arguments, error)
          : NULL;

  if (!input)
    return FALSE;
  if (is_page)
    return write_page (target, input, error);

  g_autoptr (BwCollection) picked = bw_collection_pick (input->collection, input->indices);
  g_autoptr (BwCollection) stripped = bw_collection_strip (
      picked, (without_solutions ? BW_STRIP_SOLUTIONS : 0) | (without_notes ? BW_STRIP_NOTES : 0));
  /* Asked first: afterwards, the target is another file than the one that was read. */
  guint dropped = bw_target_is_input (target, input) ? count_unpicked (input) : 0;

  if (game ? !write_for_game (target, input, stripped, game, &legend, error)
           : !bw_target_write_levels (target, input, stripped, format, encoding, error))
    return FALSE;
  if (dropped > 0)
    bw_say (g_dngettext (
                GETTEXT_PACKAGE, "%s: %u level that --level did not pick is no longer in the file",
                "%s: %u levels that --level did not pick are no longer in the file", dropped),
            input->name, dropped);
  return TRUE;
}

const BwCommand bw_command_convert = { "convert",
                                       N_ ("IN OUT"),
                                       N_ ("Convert a level file to another format"),
                                       2,
                                       2,
                                       BW_TAKES_INPUT | BW_TAKES_LEVELS | BW_TAKES_FORCE,
                                       options,
                                       run };
