/* `boxwright-cli render` draws levels as pictures or Tiled maps. */
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/search.h"
#include "cli/target.h"
#include "export/picture.h"

enum
{
  NOT_GIVEN = G_MININT
};

static char *to, *skin_path;
static int tile_size = NOT_GIVEN;
static int size, skin_tile;
static gboolean bare, layered;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("Write this format, whatever the extension is"),
    N_ ("FORMAT") },
  { "tile-size", 0, 0, G_OPTION_ARG_INT, &tile_size, N_ ("The size of a cell"), N_ ("PIXELS") },
  { "size", 0, 0, G_OPTION_ARG_INT, &size,
    N_ ("Choose the size of a cell so that each level fits this square"), N_ ("PIXELS") },
  { "skin", 0, 0, G_OPTION_ARG_FILENAME, &skin_path, N_ ("Draw with this skin"), N_ ("IMAGE") },
  { "skin-tile", 0, 0, G_OPTION_ARG_INT, &skin_tile,
    N_ ("The side of the skin’s tiles, if that is not worked out rightly"), N_ ("PIXELS") },
  { "bare", 0, 0, G_OPTION_ARG_NONE, &bare,
    N_ ("Draw one level’s cells, with no margin and no caption"), NULL },
  { "layered", 0, 0, G_OPTION_ARG_NONE, &layered,
    N_ ("Give a Tiled map plain class names, and its pieces a layer of their own"), NULL },
  G_OPTION_ENTRY_NULL,
};

static int
choose_tile_size (const BwInput *input)
{
  int longest = 1;

  if (size == 0)
    return tile_size;
  for (guint i = 0; i < input->indices->len; i++)
    {
      const BwMap *map = bw_input_level (input, i)->map;

      longest = MAX (longest, MAX (map->width, map->height));
    }
  return CLAMP (size / longest, 1, BW_MAX_TILE_SIZE);
}

static gboolean
write_files (const BwPictureFormat *format, const BwInput *input, const BwSheetLevels *levels,
             const char *target, GError **error)
{
  g_autofree char *name = g_path_get_basename (target);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autoptr (GPtrArray) files = format->make_files (levels, name, choose_tile_size (input), error);
  g_autoptr (GFile) place = g_file_new_for_path (folder);

  for (guint i = 0; files && i < files->len; i++)
    {
      const BwExportFile *file = files->pdata[i];
      g_autofree char *path = g_build_filename (folder, file->name, NULL);

      if (!bw_target_check (path, input, NULL, error))
        return FALSE;
    }

  gboolean is_written =
      files
      && bw_export_files_write (files, place, bw_show_progress_bar (_ ("Writing…")),
                                bw_catch_interrupts (), error);

  bw_pass_on_interrupt ();
  return is_written;
}

static BwProgress *
show_drawing (guint64 bytes)
{
  g_autofree char *amount = g_format_size (bytes);
  g_autofree char *text = g_strdup_printf (_ ("Drawing about %s…"), amount);

  return bw_show_progress_bar (bytes > 0 ? text : _ ("Drawing…"));
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  const char *target = arguments->operands[1];
  const BwPictureFormat *format =
      to ? bw_picture_format_by_name (to) : bw_picture_format_by_extension (target);

  if (!format)
    return bw_usage_error (
        error, _ ("Name a .png, .svg, .pdf, .gif or .tmx file, or give one of these with --to"));
  if (format->make_files && bw_is_standard_stream (target))
    return bw_usage_error (error,
                           _ ("A Tiled map is several files, so it cannot go to standard output"));
  if (skin_tile && !skin_path)
    return bw_usage_error (error, _ ("--skin-tile needs --skin"));
  if (tile_size != NOT_GIVEN && (tile_size < 1 || tile_size > BW_MAX_TILE_SIZE))
    return bw_usage_error (error, _ ("%s takes a number from %d to %d"), "--tile-size", 1,
                           BW_MAX_TILE_SIZE);
  if (size < 0)
    return bw_usage_error (error, _ ("%s takes a number from %d to %d"), "--size", 0, G_MAXINT);

  g_autoptr (BwInput) input = bare ? bw_input_open_one (arguments, error)
                                   : bw_input_open (arguments->operands[0], arguments, error);
  g_autoptr (BwSkin) skin =
      input && skin_path ? bw_input_open_skin (input, skin_path, skin_tile, error) : NULL;

  if (!input || (skin_path && !skin))
    return FALSE;
  if (bare)
    g_array_set_size (input->indices, 1);
  if (tile_size == NOT_GIVEN)
    tile_size = skin ? MIN (skin->side, BW_MAX_TILE_SIZE) : BW_DEFAULT_TILE_SIZE;

  BwSheetLevels levels = { input->collection, input->indices, NULL, skin, bare, layered };

  levels.progress = show_drawing (
      isatty (STDERR_FILENO) ? bw_picture_estimate_size (format, &levels, choose_tile_size (input))
                             : 0);
  if (format->make_files)
    return write_files (format, input, &levels, target, error);

  g_autoptr (GBytes) bytes = bw_target_check (target, input, NULL, error)
                                 ? format->draw (&levels, choose_tile_size (input), error)
                                 : NULL;

  return bytes && bw_target_write (target, bytes, error);
}

const BwSubcommand bw_subcommand_render = { "render",
                                            N_ ("FILE OUT"),
                                            N_ ("Draw levels as PNG, SVG, PDF, GIF or Tiled maps"),
                                            2,
                                            2,
                                            BW_TAKES_INPUT | BW_TAKES_LEVELS | BW_TAKES_FORCE,
                                            options,
                                            run };
