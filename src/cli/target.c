#include "cli/target.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/output.h"
#include "formats/replace-file.h"
#include "formats/save.h"

static char *
dup_name (const char *path)
{
  return bw_is_standard_stream (path) ? g_strdup (_ ("standard output"))
                                      : g_filename_display_name (path);
}

static gboolean
fail_in (const char *path, GError **error)
{
  g_autofree char *name = dup_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
is_regular (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

/* NULL unless a write to `path` replaces a file. */
static GFile *
dup_replaced (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return !bw_is_standard_stream (path) && is_regular (file) ? g_steal_pointer (&file) : NULL;
}

gboolean
bw_target_is_input (const char *path, const BwInput *input)
{
  g_autoptr (GFile) file = dup_replaced (path);

  return file && bw_file_is_same (file, input->file);
}

/* `loaded` is of the file at `path`. */
static gboolean
check_whole (const char *path, const BwLoaded *loaded, GError **error)
{
  if (!loaded || bw_loaded_is_whole (loaded))
    return TRUE;

  g_autoptr (GString) omissions = g_string_new (NULL);

  if (loaded->is_web_page)
    g_string_printf (omissions, "\n  %s", _ ("It is a web page, of which only the text was read"));
  for (guint i = 0; i < loaded->warnings->len; i++)
    g_string_append_printf (omissions, "\n  %s", (const char *) loaded->warnings->pdata[i]);
  bw_fail (error, BW_ERROR_REFUSED,
           _ ("The file was not read whole, so it was left as it is. Mend it, write to another "
              "file, or add --force to lose this:%s"),
           omissions->str);
  return fail_in (path, error);
}

gboolean
bw_target_check (const char *path, const BwInput *input, GError **error)
{
  if (!input || input->force || bw_loaded_is_whole (input->loaded))
    return TRUE;
  if (is_regular (input->file))
    return !bw_target_is_input (path, input) || check_whole (path, input->loaded, error);

  /* A pipe does not tell what feeds it, so a target that is damaged too counts as its source. */
  g_autoptr (GFile) file = dup_replaced (path);
  g_autofree char *name = dup_name (path);
  g_autoptr (BwLoaded) present = file ? bw_load_file (file, name, NULL, NULL) : NULL;

  return check_whole (path, present, error);
}

gboolean
bw_target_write (const char *path, const BwInput *input, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!bw_target_check (path, input, error))
    return FALSE;
  /* What is no file may be the terminal itself. */
  if (bw_is_standard_stream (path) || (g_file_query_exists (file, NULL) && !is_regular (file)))
    bw_hide_progress ();
  if (!bw_is_standard_stream (path))
    return bw_replace_file (file, bytes, NULL, error) || fail_in (path, error);
  fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
  return bw_output_flush (error);
}

gboolean
bw_target_write_levels (const char *path, const BwInput *input, const BwCollection *collection,
                        const BwFormat *format, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (collection, format, encoding, bw_show_meter (_ ("Writing…")), error);

  if (!bytes)
    return fail_in (path, error);

  g_auto (GStrv) remarks = bw_export_remarks (collection, format);

  return bw_target_write_remarked (path, input, bytes, remarks, error);
}

gboolean
bw_target_write_remarked (const char *path, const BwInput *input, GBytes *bytes,
                          char *const *remarks, GError **error)
{
  g_autofree char *name = dup_name (path);

  if (!bw_target_write (path, input, bytes, error))
    return FALSE;
  for (; *remarks; remarks++)
    bw_say ("%s: %s", name, *remarks);
  return TRUE;
}

const BwFormat *
bw_target_format_among (const char *path, const char *name, const char *names, GError **error)
{
  const BwFormat *format = name ? bw_format_by_name (name) : bw_format_by_extension (path);
  g_autofree char *shown = g_filename_display_name (path);

  if (!format && name)
    bw_usage_error (error, _ ("There is no format “%s”; the formats are %s"), name, names);
  else if (!format)
    bw_usage_error (error, _ ("“%s” does not tell the format; add --to with one of %s"), shown,
                    names);
  return format;
}

const BwFormat *
bw_target_format (const char *path, const char *name, GError **error)
{
  g_autofree char *names = bw_list_format_names ();

  return bw_target_format_among (path, name, names, error);
}
