#include "document/exporter.h"

#include <glib/gi18n-lib.h>

#include "document/store.h"
#include "formats/replace-file.h"

static void
clear_results (BwExporter *self)
{
  self->obstacle = BW_OBSTACLE_NONE;
  self->removed = 0;
  g_clear_pointer (&self->obstacle_name, g_free);
  g_clear_pointer (&self->hits, g_ptr_array_unref);
  g_clear_pointer (&self->etags, g_hash_table_unref);
  g_clear_pointer (&self->leftover, g_free);
  g_clear_pointer (&self->remarks, g_strfreev);
}

void
bw_exporter_clear (BwExporter *self)
{
  clear_results (self);
  g_clear_pointer (&self->content, bw_export_content_free);
  g_clear_object (&self->file);
  g_clear_pointer (&self->guards, g_ptr_array_unref);
  g_clear_pointer (&self->earlier, g_hash_table_unref);
}

static BwObstacle
find_obstacle (const BwExporter *self, GFile *file)
{
  const char *written = self->earlier ? g_hash_table_lookup (self->earlier, file) : NULL;
  g_autofree char *etag = bw_file_dup_etag (file);

  if (!self->may_replace_imported && bw_guards_find (self->hits, BW_GUARD_IMPORTED, NULL))
    return BW_OBSTACLE_IMPORTED;
  if (self->may_replace || !g_file_query_exists (file, NULL)
      || (written && g_strcmp0 (written, etag) == 0))
    return BW_OBSTACLE_NONE;
  return written ? BW_OBSTACLE_CHANGED : BW_OBSTACLE_EXISTS;
}

/* Notes what stands in the way of writing `file`. Of several obstacles, the gravest is kept.
 * Returns FALSE, with an error, if the file must not be written at all. */
static gboolean
inspect (BwExporter *self, GFile *file, GError **error)
{
  g_autofree char *name = bw_file_dup_name (file);

  bw_guards_match (self->guards, file, self->hits);
  if (bw_guards_find (self->hits, BW_GUARD_OPEN, NULL)
      || bw_guards_find (self->hits, BW_GUARD_DAMAGED, NULL))
    return bw_fail (error, BW_ERROR_REFUSED,
                    _ ("“%s” is open, or was not read whole, so an export must not replace it. "
                       "Choose another name."),
                    name);

  BwObstacle obstacle = find_obstacle (self, file);

  if (obstacle > self->obstacle)
    {
      self->obstacle = obstacle;
      g_free (self->obstacle_name);
      self->obstacle_name = g_steal_pointer (&name);
    }
  return TRUE;
}

static void
note_written (BwExporter *self, GFile *file)
{
  g_hash_table_insert (self->etags, g_object_ref (file), bw_file_dup_etag (file));
}

/* Removes the files of the earlier export that this one has not written. One that has changed
 * since, or is open, is somebody's work by now, and stays. */
static void
remove_stale_files (BwExporter *self)
{
  GHashTableIter iter;
  gpointer file = NULL;
  gpointer written = NULL;

  for (g_hash_table_iter_init (&iter, self->earlier);
       g_hash_table_iter_next (&iter, &file, &written);)
    if (!g_hash_table_contains (self->etags, file))
      {
        g_autofree char *etag = bw_file_dup_etag (file);
        g_autoptr (GPtrArray) hits = bw_guards_new ();

        bw_guards_match (self->guards, file, hits);
        self->removed += etag && g_strcmp0 (etag, written) == 0 && hits->len == 0
                         && g_file_delete (file, NULL, NULL);
      }
}

/* A game that loads every numbered file of the folder would load this one too. */
static char *
find_leftover (const BwExporter *self, GFile *folder, const char *name)
{
  const char *extension = strrchr (name, '.') ? strrchr (name, '.') : "";
  gsize stem = strlen (name) - strlen (extension);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFile *child = NULL;

  while (children && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL) && child)
    {
      g_autofree char *other = g_file_get_basename (child);
      gsize digits = strncmp (other, name, stem) == 0 && other[stem] == '-'
                         ? strspn (other + stem + 1, G_CSET_DIGITS)
                         : 0;

      if (digits > 0 && g_str_equal (other + stem + 1 + digits, extension)
          && !g_hash_table_contains (self->etags, child))
        return bw_file_dup_name (child);
    }
  return NULL;
}

/* Inspects all the files before it writes the first. */
static void
write_several (BwExporter *self, BwProgress *progress, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->file);
  g_autofree char *name = g_file_get_basename (self->file);
  g_autoptr (GPtrArray) made = bw_export_content_files (self->content, name, progress, error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; made && i < made->len; i++)
    {
      g_ptr_array_add (files, g_file_get_child (folder, ((BwExportFile *) made->pdata[i])->name));
      if (!inspect (self, files->pdata[i], error))
        return;
    }
  if (!made || self->obstacle || !bw_export_files_write (made, folder, progress, NULL, error))
    return;
  for (guint i = 0; i < files->len; i++)
    note_written (self, files->pdata[i]);
  if (self->earlier)
    remove_stale_files (self);
  if (!self->content->choice.picked_only)
    self->leftover = find_leftover (self, folder, name);
}

static void
write_one (BwExporter *self, BwProgress *progress, GError **error)
{
  /* The file is looked at last, since the bytes can take long. */
  g_autoptr (GBytes) bytes = bw_export_content_bytes (self->content, progress, error);

  if (bytes && inspect (self, self->file, error) && !self->obstacle
      && bw_replace_file (self->file, bytes, progress->cancellable, error))
    note_written (self, self->file);
}

static void
write_all (gpointer data, BwProgress *progress, GError **error)
{
  BwExporter *self = data;

  (bw_export_choice_has_several_files (&self->content->choice) ? write_several
                                                               : write_one) (self, progress, error);
  if (!*error && !self->obstacle)
    self->remarks = bw_export_content_dup_remarks (self->content);
}

void
bw_exporter_run_async (BwExporter *self, BwJobs *jobs, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autofree char *name = bw_file_dup_name (self->file);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  clear_results (self);
  self->hits = bw_guards_new ();
  self->etags = bw_etags_new ();
  bw_jobs_run_async (jobs, title, BW_JOB_WRITES, write_all, self, callback, user_data);
}

gboolean
bw_exporter_run_finish (BwExporter *self, GAsyncResult *result, GError **error)
{
  return bw_jobs_run_finish (result, error) && !self->obstacle;
}
