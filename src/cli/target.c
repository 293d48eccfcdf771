#include "cli/target.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/output.h"
#include "formats/replace-file.h"

char *
bw_target_dup_name (const char *path)
{
  return bw_is_standard_stream (path) ? g_strdup (_ ("standard output"))
                                      : g_filename_display_name (path);
}

gboolean
bw_target_prefix_error (const char *path, GError **error)
{
  g_autofree char *name = bw_target_dup_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
is_regular (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

/* Returns the regular file that a write to `path` would replace, or NULL if there is none. */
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

gboolean
bw_target_is_in_place (const char *path, const BwInput *input, const BwFormat *format)
{
  /* .sok and .xsb are two spellings of one format, with one reader. */
  return input && format && input->loaded->format && format->read == input->loaded->format->read
         && bw_target_is_input (path, input);
}

/* Refuses, with a list of what would be lost, if `loaded` is only a part of the file at `path`. */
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
  return bw_target_prefix_error (path, error);
}

static gboolean
refuse (const char *path, const char *cause, GError **error)
{
  g_set_error_literal (error, BW_ERROR, BW_ERROR_REFUSED, cause);
  return bw_target_prefix_error (path, error);
}

gboolean
bw_target_check (const char *path, const BwInput *input, const BwFormat *format, GError **error)
{
  g_autoptr (GFile) file = input && !input->force ? dup_replaced (path) : NULL;

  if (!file)
    return TRUE;
  if (bw_target_is_input (path, input))
    return check_whole (path, input->loaded, error)
           && (bw_target_is_in_place (path, input, format)
               || refuse (path,
                          _ ("This is the input, and another format would replace it, so it was "
                             "left as it is. Write to another file, or add --force"),
                          error));
  if (g_ptr_array_find_with_equal_func (input->other_files, file, (GEqualFunc) bw_file_is_same,
                                        NULL))
    return refuse (path,
                   _ ("The command reads this file too, so it was left as it is. Write to another "
                      "file, or add --force"),
                   error);
  if (is_regular (input->file) || bw_loaded_is_whole (input->loaded))
    return TRUE;

  /* The input is damaged and came through a pipe, so its file is unknown. If the output file is
   * damaged too, assume that it is that file. */
  g_autofree char *name = bw_target_dup_name (path);
  g_autoptr (BwLoaded) present = bw_load_file (file, name, NULL, NULL);

  return check_whole (path, present, error);
}

gboolean
bw_target_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* Anything but a regular file may be the terminal, where the progress line would be in
   * the way. */
  if (bw_is_standard_stream (path) || (g_file_query_exists (file, NULL) && !is_regular (file)))
    bw_hide_progress ();
  if (!bw_is_standard_stream (path))
    return bw_replace_file (file, bytes, NULL, error) || bw_target_prefix_error (path, error);
  fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
  return bw_output_flush (error);
}
