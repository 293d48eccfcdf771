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
  GFile *file;          /* with several files, the others lie beside it */
  gboolean may_replace; /* those others */
  char *in_the_way;     /* the name of the first of them that exists */
  char *remarks;
} Export;

static void
export_clear (Export *export)
{
  g_object_unref (export->window);
  bw_collection_unref (export->snapshot);
  g_array_unref (export->indices);
  g_clear_object (&export->file);
  g_free (export->in_the_way);
  g_free (export->remarks);
}

static void
export_free (Export *export)
{
  export_clear (export);
  g_free (export);
}

static gboolean
has_several_files (const Export *export)
{
  return export->choice.picture && export->choice.picture->make_files;
}

static GBytes *
make_bytes (Export *export, GError **error)
{
  const BwExportChoice *choice = &export->choice;

  if (choice->picture)
    return choice->picture->draw (
        &(BwSheetLevels){ export->snapshot, export->indices, &export->job.progress },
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

/* The folder dialog has not asked about files of the same names, so this looks for them first. */
static void
write_files (BwJob *job)
{
  Export *export = (Export *) job;
  g_autoptr (GFile) folder = g_file_get_parent (export->file);
  g_autofree char *name = g_file_get_basename (export->file);
  g_autoptr (GPtrArray) files = export->choice.picture->make_files (
      &(BwSheetLevels){ export->snapshot, export->indices, &job->progress }, name,
      BW_DEFAULT_TILE_SIZE, &job->error);

  for (guint i = 0; files && !export->may_replace && i < files->len; i++)
    {
      const BwExportFile *made = files->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      if (g_file_query_exists (file, NULL))
        {
          export->in_the_way = bw_file_dup_name (file);
          return;
        }
    }
  for (guint i = 0; files && i < files->len; i++)
    {
      const BwExportFile *made = files->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      if (!bw_progress_update (&job->progress, i, files->len, &job->error)
          || !bw_replace_file (file, made->bytes, job->progress.cancellable, &job->error))
        return;
    }
}

static void start_export (Export *export);

static void
on_replace_answered (const char *answer, gpointer data)
{
  Export *export = data;

  if (g_str_equal (answer, "replace") && bw_window_is_open (export->window))
    start_export (export);
  else
    export_free (export);
}

/* Moves the export's data out of its job, which is about to be freed. */
static void
ask_to_replace (Export *ended)
{
  Export *export = g_memdup2 (ended, sizeof *ended);
  g_autofree char *name = g_steal_pointer (&export->in_the_way);
  g_autofree char *body =
      g_strdup_printf (_("The folder already holds “%s”. Exporting replaces it, and any other file with the name of an exported one."),
                          name);
  BwQuestion question = {
    _("Replace Files?"), body, NULL,
       { { "cancel", _("_Cancel") }, { "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } };

  export->may_replace = TRUE;
  export->window->closing = FALSE;
  bw_ask (GTK_WINDOW (export->window), &question, on_replace_answered, export);
}

static void
finish_export (BwJob *job)
{
  Export *export = (Export *) job;
  g_autofree char *name = bw_file_dup_name (export->file);

  if (export->in_the_way)
    {
      ask_to_replace (export);
      return;
    }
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
start_export (Export *export)
{
  g_autofree char *name = bw_file_dup_name (export->file);

  export->job = (BwJob){ g_strdup_printf (_("Exporting “%s”"), name),
                                          has_several_files (export) ? write_files : write_file,
                                          finish_export, .outlasts_close = TRUE };
  bw_job_bar_run (export->window->jobs, &export->job);
}

static void
on_folder_chosen (GFile *folder, gpointer data)
{
  Export *export = data;

  if (!folder || !bw_window_is_open (export->window))
    {
      export_free (export);
      return;
    }

  g_autofree char *name =
      export->file ? g_file_get_basename (export->file)
                   : bw_window_suggest_name (export->window, export->choice.picture->extension);

  g_clear_object (&export->file);
  export->file = g_file_get_child (folder, name);
  start_export (export);
}

/* In a sandbox, a chosen file gives no right to write beside it. */
static void
choose_folder (Export *export)
{
  g_autoptr (GFile) folder = bw_window_dup_folder (export->window);
  BwFileRequest request = { GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Export to Folder"),
                                                                      .folder = folder };

  bw_choose_file (GTK_WINDOW (export->window), &request, on_folder_chosen, export);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *export = data;

  if (!file || !bw_window_is_open (export->window))
    {
      export_free (export);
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
  if (has_several_files (export))
    choose_folder (export);
  else
    start_export (export);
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
  if (has_several_files (export))
    choose_folder (export);
  else
    bw_choose_file (
        window, &(BwFileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _("Export"), NULL, name, folder },
                                  on_file_chosen, export);
}

void
bw_window_export (BwWindow *self)
{
  bw_show_export_dialog (GTK_WINDOW (self), self->editor, on_format_chosen);
}
