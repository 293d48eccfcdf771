#include "cli/destination.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/target.h"
#include "export/page.h"

static char *
list_names (void)
{
  GString *names = g_string_new (NULL);
  g_autofree char *of_levels = bw_list_format_names ();

  g_string_printf (names, "%s, html", of_levels);
  for (const BwGameFormat *format = bw_game_formats; format->name; format++)
    g_string_append_printf (names, ", %s", format->name);
  return g_string_free (names, FALSE);
}

gboolean
bw_destination_set_format (BwDestination *destination, const char *name, GError **error)
{
  const char *dot = strrchr (destination->path, '.');
  const char *word = name ? name : dot ? dot + 1 : "";
  g_autofree char *names = list_names ();

  destination->game =
      name ? bw_game_format_by_name (name) : bw_game_format_by_extension (destination->path);
  if (!destination->game && g_ascii_strcasecmp (word, "html") != 0
      && g_ascii_strcasecmp (word, "htm") != 0
      && !(destination->format = bw_target_format_among (destination->path, name, names, error)))
    return FALSE;
  return bw_check_encoding (destination->encoding, error);
}

static gboolean
write_page (const BwDestination *self, const BwInput *input, GError **error)
{
  g_autoptr (BwSkin) skin = self->skin_path ? bw_open_skin (self->skin_path, 0, error) : NULL;

  if (self->skin_path && !skin)
    return FALSE;

  g_autoptr (BwCollection) collection =
      bw_collection_strip (input->collection, self->strip & BW_STRIP_NOTES);
  BwSheetLevels levels = { collection, input->indices, bw_show_meter (_ ("Writing…")), skin };
  g_autoptr (GBytes) bytes = bw_page_export (&levels, self->page_has_solutions, error);
  g_autofree char *left_out = bw_page_describe_left_out (&levels);

  return bytes
         && bw_target_write_remarked (self->path, input, bytes, (char *[]){ left_out, NULL },
                                      error);
}

static gboolean
write_for_game (const BwDestination *self, const BwInput *input, const BwCollection *collection,
                GError **error)
{
  g_autoptr (GBytes) bytes =
      bw_game_export (self->game, collection, &self->legend, bw_show_meter (_ ("Writing…")), error);
  g_auto (GStrv) losses = bw_loss_describe (bw_game_losses (self->game, collection));

  return bytes && bw_target_write_remarked (self->path, input, bytes, losses, error);
}

gboolean
bw_destination_write (const BwDestination *destination, const BwInput *input, GError **error)
{
  if (bw_destination_is_page (destination))
    return write_page (destination, input, error);

  g_autoptr (BwCollection) picked = bw_collection_pick (input->collection, input->indices);
  g_autoptr (BwCollection) stripped = bw_collection_strip (picked, destination->strip);

  return destination->game
             ? write_for_game (destination, input, stripped, error)
             : bw_target_write_levels (destination->path, input, stripped, destination->format,
                                       destination->encoding, error);
}
