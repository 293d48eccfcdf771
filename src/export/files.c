#include "export/files.h"

#include <glib/gi18n-lib.h>

#include "formats/replace-file.h"

static void
file_free (BwExportFile *file)
{
  g_free (file->name);
  g_bytes_unref (file->bytes);
  g_free (file);
}

GPtrArray *
bw_export_files_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) file_free);
}

void
bw_export_files_add (GPtrArray *files, BwExportFile file)
{
  g_ptr_array_add (files, g_memdup2 (&file, sizeof file));
}

static gboolean
write_one (const BwExportFile *made, GFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_name (made->name);

  if (bw_replace_file (file, made->bytes, NULL, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
check_not_interrupted (const atomic_bool *interrupted, GError **error)
{
  if (!interrupted || !atomic_load (interrupted))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Stopped; no file was written"));
  return FALSE;
}

gboolean
bw_export_files_write (const GPtrArray *files, GFile *folder, BwProgress *progress,
                       const atomic_bool *interrupted, GError **error)
{
  g_autoptr (GPtrArray) created = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) existing = g_ptr_array_new ();
  gboolean ok = TRUE;

  for (guint i = 0; ok && i < files->len; i++)
    {
      BwExportFile *made = files->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      ok = bw_progress_update (progress, created->len, files->len, error)
           && check_not_interrupted (interrupted, error);
      if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
          != G_FILE_TYPE_UNKNOWN)
        g_ptr_array_add (existing, made);
      else if (ok && (ok = write_one (made, file, error)))
        g_ptr_array_add (created, g_steal_pointer (&file));
    }
  for (guint i = 0; ok && i < existing->len; i++)
    {
      const BwExportFile *made = existing->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      bw_progress_update (progress, created->len + i, files->len, NULL);
      ok = write_one (made, file, error);
    }
  for (guint i = 0; !ok && i < created->len; i++)
    g_file_delete (created->pdata[i], NULL, NULL);
  return ok;
}
