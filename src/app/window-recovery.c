/* Offers the work that a crash left behind. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/window-private.h"

typedef struct
{
  BwWindow *window;
  GPtrArray *orphans;
} Offer;

typedef struct
{
  BwJob job;
  BwWindow *window;
  BwOrphan *orphan;
  BwLoaded *loaded;
} RecoverJob;

static void
load (BwJob *job)
{
  RecoverJob *recover = (RecoverJob *) job;
  g_autoptr (GFile) file = g_file_new_for_path (recover->orphan->path);
  g_autofree char *name = g_filename_display_name (recover->orphan->path);

  recover->loaded = bw_load_file (
      file, name, &(BwLoadOptions){ &bw_format_boxw, .progress = &job->progress }, &job->error);
}

static void
finish (BwJob *job)
{
  RecoverJob *recover = (RecoverJob *) job;
  g_autoptr (BwOrphan) orphan = recover->orphan;
  g_autoptr (BwLoaded) loaded = recover->loaded;

  if (loaded)
    {
      BwWindow *target =
          orphan->store.file ? bw_window_find (recover->window, orphan->store.file) : NULL;

      if (!target || bw_document_is_modified (target->document))
        target = bw_window_show_loaded (recover->window, loaded, NULL);
      bw_document_recover (target->document, loaded->collection, &orphan->store, orphan->etag);
      bw_recovery_adopt (target->recovery, orphan);
    }
  else if (!bw_job_was_cancelled (job))
    {
      g_autofree char *heading = g_strdup_printf (_("Could Not Recover “%s”"), orphan->name);

      bw_orphan_set_aside (orphan);
      bw_tell (GTK_WINDOW (recover->window), heading, job->error->message);
    }
}

static void
on_answer (const char *answer, gpointer data)
{
  g_autofree Offer *offer = data;
  g_autoptr (BwWindow) self = offer->window;
  g_autoptr (GPtrArray) orphans = offer->orphans;

  for (guint i = 0; g_str_equal (answer, "discard") && i < orphans->len; i++)
    bw_orphan_discard (g_ptr_array_index (orphans, i));
  while (g_str_equal (answer, "recover") && orphans->len > 0)
    {
      RecoverJob *recover = g_new (RecoverJob, 1);

      *recover = (RecoverJob){ { .work = load, .finish = finish },
                               self,
                               g_ptr_array_steal_index (orphans, 0) };
      recover->job.title = g_strdup_printf (_("Opening “%s”"), recover->orphan->name);
      bw_job_bar_run (self->jobs, &recover->job);
    }
}

gboolean
bw_window_offer_recovery (BwWindow *self)
{
  g_autoptr (GPtrArray) orphans = bw_orphans_find ();

  if (orphans->len == 0)
    return FALSE;

  g_autoptr (GString) body = g_string_new (
      ngettext ("Boxwright ended before the changes to this document were saved:",
                "Boxwright ended before the changes to these documents were saved:", orphans->len));
  Offer *offer = g_new (Offer, 1);

  for (guint i = 0; i < orphans->len; i++)
    g_string_append_printf (body, "\n%s",
                            ((const BwOrphan *) g_ptr_array_index (orphans, i))->name);
  *offer = (Offer){ g_object_ref (self), g_steal_pointer (&orphans) };

  BwQuestion question = {
    _("Recover Unsaved Work?"), body->str,
       .answers = { { "later", _("_Later") },
                      { "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                        { "recover", _("_Recover"), ADW_RESPONSE_SUGGESTED } } };

  gtk_window_present (GTK_WINDOW (self));
  bw_ask (GTK_WINDOW (self), &question, on_answer, offer);
  return TRUE;
}

static void
on_failed (BwWindow *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_("Unsaved changes are not protected against a crash: %s"), cause);

  bw_window_toast (self, text);
}

void
bw_window_start_recovery (BwWindow *self)
{
  self->recovery = bw_recovery_new (self->document);
  g_signal_connect_object (self->recovery, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
}
