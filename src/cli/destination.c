#include "cli/destination.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/target.h"
#include "export/content.h"

/* `names` is the list of formats that the error message offers. */
static gboolean
find_level_format (BwDestination *self, const char *name, const char *names, GError **error)
{
  g_autofree char *shown = g_filename_display_name (self->path);

  self->choice.format = name ? bw_format_by_name (name) : bw_format_by_extension (self->path);
  if (self->choice.format)
    return TRUE;
  return name ? bw_usage_error (error, _ ("There is no format “%s”; the formats are %s"), name,
                                names)
              : bw_usage_error (error, _ ("“%s” does not tell the format; add --to with one of %s"),
                                shown, names);
}

gboolean
bw_destination_set_level_format (BwDestination *self, const char *name, GError **error)
{
  g_autofree char *names = bw_list_format_names ();

  return find_level_format (self, name, names, error);
}

static char *
list_all_format_names (void)
{
  GString *names = g_string_new (NULL);
  g_autofree char *of_levels = bw_list_format_names ();

  g_string_printf (names, "%s, html", of_levels);
  for (const BwGameFormat *format = bw_game_formats; format->name; format++)
    g_string_append_printf (names, ", %s", format->name);
  return g_string_free (names, FALSE);
}

gboolean
bw_destination_set_format (BwDestination *self, const char *name, GError **error)
{
  const char *dot = strrchr (self->path, '.');
  const char *word = name ? name : dot ? dot + 1 : "";
  g_autofree char *names = list_all_format_names ();
  BwExportChoice *choice = &self->choice;

  choice->game = name ? bw_game_format_by_name (name) : bw_game_format_by_extension (self->path);
  choice->is_page = g_ascii_strcasecmp (word, "html") == 0 || g_ascii_strcasecmp (word, "htm") == 0;
  if (choice->is_page)
    choice->strip |= BW_STRIP_SOLUTIONS;
  return (choice->game || choice->is_page || find_level_format (self, name, names, error))
         && bw_check_encoding (choice->encoding, error);
}

static BwExportContent *
content_new (const BwDestination *self, const BwCollection *collection, const GArray *indices)
{
  return bw_export_content_new (&self->choice, collection, g_array_ref ((GArray *) indices));
}

gboolean
bw_destination_check (BwDestination *self, const BwInput *input, const GArray *indices,
                      GError **error)
{
  if (!bw_target_check (self->path, input, self->choice.format, error))
    return FALSE;
  self->choice.is_in_place = bw_target_is_in_place (self->path, input, self->choice.format);
  if (!self->choice.is_in_place || input->force)
    return TRUE;

  g_autoptr (BwExportContent) content = content_new (self, input->collection, indices);
  g_autofree char *losses = bw_loss_dup_text (bw_export_content_format_losses (content), "\n  ");

  if (!*losses)
    return TRUE;
  bw_fail (error, BW_ERROR_REFUSED,
           _ ("Writing the file anew would lose some of it, so it was left as it is. Write to "
              "another file, or add --force:\n  %s"),
           losses);
  return bw_target_prefix_error (self->path, error);
}

gboolean
bw_destination_write (const BwDestination *self, const BwCollection *collection,
                      const GArray *indices, GError **error)
{
  g_autoptr (BwExportContent) content = content_new (self, collection, indices);
  g_autoptr (GBytes) bytes =
      bw_export_content_bytes (content, bw_show_progress_bar (_ ("Writing…")), error);

  if (!bytes)
    return bw_target_prefix_error (self->path, error);
  if (!bw_target_write (self->path, bytes, error))
    return FALSE;

  g_autofree char *name = bw_target_dup_name (self->path);
  g_auto (GStrv) remarks = bw_export_content_dup_remarks (content);

  for (char **remark = remarks; *remark; remark++)
    bw_print_message ("%s: %s", name, *remark);
  return TRUE;
}
