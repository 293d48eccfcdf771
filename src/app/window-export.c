/* Exporting: a copy in another format, which leaves the document and its file as they are. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/window-private.h"
#include "formats/replace-file.h"
#include "formats/save.h"

typedef struct
{
  BwJob job;
  BwWindow *window;
  BwExportChoice choice;
  BwCollection *snapshot;
  GArray *indices;
  GFile *file;
  char *remarks;
} Export;

static void
export_clear (Export *export)
{
  g_object_unref (export->window);
  bw_collection_unref (export->snapshot);
  g_array_unref (export->indices);
  g_clear_object (&export->file);
  g_free (export->remarks);
}

static GBytes *
make_bytes (Export *export, GError **error)
{
  const BwExportChoice *choice = &export->choice;

  if (choice->picture)
    return choice->picture->draw (&(BwSheetLevels){ export->snapshot, export->indices },
                                  BW_DEFAULT_TILE_SIZE, error);

  g_autoptr (BwCollection) picked = bw_collection_pick (export->snapshot, export->indices);
  g_auto (GStrv) remarks = bw_export_remarks (picked, choice->format);

  export->remarks = g_strjoinv (" ", remarks);
  return bw_save_to_bytes (picked, choice->format, choice->encoding, &export->job.progress, error);
}

static void
write_file (BwJob *job)
{
  Export *export = (Export *) job;
  g_autoptr (GBytes) bytes = make_bytes (export, &job->error);

  if (bytes)
    bw_replace_file (export->file, bytes, job->progress.cancellable, &job->error);
}

static void
finish_export (BwJob *job)
{
  Export *export = (Export *) job;
  g_autofree char *name = bw_file_dup_name (export->file);

  if (!job->error)
    {
      g_autofree char *done = g_strdup_printf (_("Exported “%s”."), name);
      g_autofree char *text = g_strjoin (" ", done, export->remarks, NULL);

      bw_window_toast (export->window, text);
    }
  else if (!bw_job_was_cancelled (job))
    {
      g_autofree char *heading = g_strdup_printf (_("Could Not Export “%s”"), name);

      export->window->closing = FALSE;
      bw_tell (GTK_WINDOW (export->window), heading, job->error->message);
    }
  export_clear (export);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *export = data;

  if (!file || !bw_window_is_open (export->window))
    {
      export_clear (export);
      g_free (export);
      return;
    }

  g_autofree char *name = bw_file_dup_name (file);
  const BwFormat *format = bw_format_by_extension (name);
  const BwPictureFormat *picture = bw_picture_format_by_extension (name);

  /* As in a save, an extension that the user typed says what they want. */
  if (format || picture)
    {
      export->choice.format = format;
      export->choice.picture = picture;
    }
  export->file = g_object_ref (file);
  export->job = (BwJob){ g_strdup_printf (_("Exporting “%s”"), name), write_file, finish_export,
                                          .outlasts_close = TRUE };
  bw_job_bar_run (export->window->jobs, &export->job);
}

static void
on_format_chosen (GtkWindow *window, const BwExportChoice *choice)
{
  BwWindow *self = BW_WINDOW (window);
  const BwCollection *snapshot = bw_editor_collection (self->editor);
  GArray *indices = choice->picked_only ? g_array_copy (self->editor->picked)
                                        : bw_indices_new (0, bw_collection_size (snapshot));
  g_autoptr (GFile) folder = bw_window_dup_folder (self);
  g_autofree char *name = bw_window_suggest_name (
      self, choice->picture ? choice->picture->extension : choice->format->extensions[0]);
  Export *export = g_new (Export, 1);

  *export =
      (Export){ .window = g_object_ref (self), *choice, bw_collection_ref (snapshot), indices };
  bw_choose_file (
      window, &(BwFileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _("Export"), NULL, name, folder },
                                on_file_chosen, export);
}

void
bw_window_export (BwWindow *self)
{
  bw_show_export_dialog (GTK_WINDOW (self), self->editor, on_format_chosen);
}
