/* Saving, and the questions on the way: where to, what is lost, and whether before closing. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/model/editor-play.h"
#include "app/window-private.h"
#include "formats/replace-file.h"
#include "formats/save.h"

/* One save, from its first question to its result. */
typedef struct
{
  BwJob job;
  BwWindow *window;
  gboolean then_close;
  BwStore store;
  BwLoss losses;
  BwCollection *snapshot;
  gboolean may_overwrite; /* whatever is in the file by now */
  char *etag;             /* the one expected, and then the new one */
} Save;

static void choose_file (Save *save, const BwFormat *format);
static void check_losses (Save *save);

static Save *
save_new (BwWindow *self, gboolean then_close)
{
  Save *save = g_new0 (Save, 1);

  bw_editor_keep_game (self->editor);
  save->window = g_object_ref (self);
  save->then_close = then_close;
  save->store = bw_store_copy (bw_document_store (self->document));
  return save;
}

static void
save_clear (Save *save)
{
  g_clear_pointer (&save->snapshot, bw_collection_unref);
  bw_store_clear (&save->store);
  g_object_unref (save->window);
  g_free (save->etag);
}

static void
abandon (Save *save)
{
  save_clear (save);
  g_free (save);
}

static void
on_failure_answered (const char *answer, gpointer data)
{
  Save *save = data;

  save->may_overwrite = g_str_equal (answer, "overwrite");
  if (save->may_overwrite)
    check_losses (save);
  else if (g_str_equal (answer, "save-as"))
    choose_file (save, save->store.format);
  else
    abandon (save);
}

static void
report_failure (const Save *failed)
{
  g_autofree char *name = bw_file_dup_name (failed->store.file);
  g_autofree char *heading = g_strdup_printf (_("Could Not Save “%s”"), name);
  BwQuestion question = { heading, failed->job.error->message,
                          .answers = { { "cancel", _("_Cancel") },
                                         { "save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED } } };
  Save *again = save_new (failed->window, failed->then_close);

  if (g_error_matches (failed->job.error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      question.answers[2] = question.answers[1];
      question.answers[1] = (BwResponse){ "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE };
      gtk_revealer_set_reveal_child (failed->window->changed_banner, TRUE);
      /* The answer counts for these losses, as it did the first time. */
      bw_document_accept_losses (failed->window->document, failed->losses);
    }
  /* The project file holds whatever this format could not. */
  if (g_error_matches (failed->job.error, BW_ERROR, BW_ERROR_CANNOT_HOLD))
    again->store.format = &bw_format_boxw;
  bw_ask (GTK_WINDOW (failed->window), &question, on_failure_answered, again);
}

static void
write_file (BwJob *job)
{
  Save *save = (Save *) job;
  g_autoptr (GBytes) bytes = bw_save_to_bytes (save->snapshot, save->store.format,
                                               save->store.encoding, &job->progress, &job->error);

  g_autofree char *expected = g_steal_pointer (&save->etag);
  g_autofree char *found =
      bytes && !save->may_overwrite ? bw_file_dup_etag (save->store.file) : NULL;

  if (found && g_strcmp0 (found, expected) != 0)
    g_set_error_literal (&job->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _("The file was changed by another program."));
  else if (bytes
           && bw_replace_file (save->store.file, bytes, job->progress.cancellable, &job->error))
    save->etag = bw_file_dup_etag (save->store.file);
}

static void
finish_save (BwJob *job)
{
  Save *save = (Save *) job;
  BwWindow *self = save->window;
  gboolean again = self->save_again && !job->error;

  self->saving = self->save_again = FALSE;
  if (job->error)
    {
      self->closing = FALSE;
      if (!bw_job_was_cancelled (job))
        report_failure (save);
    }
  else
    {
      g_autofree char *minor = bw_loss_dup_text (save->losses & BW_LOSS_MINOR, " ");

      bw_document_accept_losses (self->document, save->losses);
      bw_document_mark_saved (self->document, save->snapshot, &save->store, save->etag);
      if (*minor)
        bw_window_toast (self, minor);
      self->closing |= save->then_close;
    }
  if (again)
    bw_window_save (self);
  save_clear (save);
}

static void
start (Save *save)
{
  BwWindow *self = save->window;
  g_autofree char *name = bw_file_dup_name (save->store.file);

  save->job = (BwJob){ g_strdup_printf (_("Saving “%s”"), name), write_file, finish_save,
                                        .outlasts_close = TRUE };
  save->snapshot = bw_collection_ref (bw_document_snapshot (self->document));
  save->etag = g_strdup (bw_document_etag (self->document));
  self->saving = TRUE;
  bw_job_bar_run (self->jobs, &save->job);
}

static void
on_losses_answered (const char *answer, gpointer data)
{
  if (g_str_equal (answer, "project"))
    choose_file (data, &bw_format_boxw);
  else if (g_str_equal (answer, "anyway"))
    start (data);
  else
    abandon (data);
}

static void
check_losses (Save *save)
{
  save->losses = bw_document_new_losses (save->window->document, &save->store);
  if (!(save->losses & ~BW_LOSS_MINOR))
    {
      start (save);
      return;
    }

  g_autofree char *heading =
      g_strdup_printf (_("A .%s File Cannot Hold Everything"), save->store.format->name);
  g_autofree char *body = bw_loss_dup_text (save->losses, "\n");
  BwQuestion question = {
    heading, body,
    .answers = { { "cancel", _("_Cancel") },
                   { "anyway", _("Save _Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                     { "project", _("Save as _Project…"), ADW_RESPONSE_SUGGESTED } } };

  bw_ask (GTK_WINDOW (save->window), &question, on_losses_answered, save);
}

static void
on_chosen (GFile *file, gpointer data)
{
  Save *save = data;

  if (!file || !bw_window_is_open (save->window))
    {
      abandon (save);
      return;
    }

  g_autofree char *name = bw_file_dup_name (file);
  const BwFormat *typed = bw_format_by_extension (name);

  /* The name is never touched, since the portal granted just that one; an extension that the user
   * typed says what they want in it. */
  if (typed)
    save->store.format = typed;
  if (save->store.format != bw_document_store (save->window->document)->format)
    g_clear_pointer (&save->store.encoding, g_free);
  /* The file dialog has asked already. */
  save->may_overwrite = TRUE;
  g_set_object (&save->store.file, file);
  check_losses (save);
}

static void
choose_file (Save *save, const BwFormat *format)
{
  g_autoptr (GListModel) filters = bw_save_filters_new (format);
  g_autoptr (GFile) folder = bw_window_dup_folder (save->window);
  g_autofree char *name = bw_window_suggest_name (save->window, format->extensions[0]);

  save->store.format = format;
  bw_choose_file (
      GTK_WINDOW (save->window),
      &(BwFileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _("Save As"), filters, name, folder },
                        on_chosen, save);
}

static void
save_to_own_file (Save *save)
{
  if (save->store.file)
    check_losses (save);
  else
    choose_file (save, save->store.format);
}

/* Two writes at once could end in the wrong order, so the second waits. */
void
bw_window_save (BwWindow *self)
{
  if (self->saving)
    self->save_again = TRUE;
  else
    save_to_own_file (save_new (self, FALSE));
}

void
bw_window_save_as (BwWindow *self)
{
  if (self->saving)
    bw_window_toast (self, _("Wait until the file is saved"));
  else
    choose_file (save_new (self, FALSE), bw_document_store (self->document)->format);
}

static void
on_close_answered (const char *answer, gpointer window)
{
  g_autoptr (BwWindow) self = window;

  self->asking_to_close = FALSE;
  if (g_str_equal (answer, "save"))
    save_to_own_file (save_new (self, TRUE));
  else if (g_str_equal (answer, "discard"))
    {
      self->discarding = TRUE;
      bw_window_close_soon (self);
    }
}

gboolean
bw_window_hold_close (BwWindow *self)
{
  if (bw_job_bar_is_busy (self->jobs))
    {
      self->closing = TRUE;
      bw_job_bar_cancel_for_close (self->jobs);
      return TRUE;
    }
  if (self->discarding || !bw_document_is_modified (self->document))
    return FALSE;

  g_autofree char *name = bw_document_dup_name (self->document);
  g_autofree char *body =
      g_strdup_printf (_("“%s” has changes that are lost unless they are saved."), name);
  BwQuestion question = { _("Save Changes?"), body,
                             .answers = { { "cancel", _("_Cancel") },
                                            { "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                              { "save", _("_Save"), ADW_RESPONSE_SUGGESTED } } };

  if (!self->asking_to_close)
    bw_ask (GTK_WINDOW (self), &question, on_close_answered, g_object_ref (self));
  self->asking_to_close = TRUE;
  return TRUE;
}
