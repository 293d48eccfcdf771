/* What the window says about its file: another program changed it, or its encoding is a guess. */
#include <glib/gi18n.h>

#include "app/window-private.h"
#include "formats/replace-file.h"

typedef struct
{
  BwJob job;
  BwWindow *window;
  GFile *file;
  char *known, *found;
} CheckJob;

static void
read_etag (BwJob *job)
{
  ((CheckJob *) job)->found = bw_file_dup_etag (((CheckJob *) job)->file);
}

static void
finish_check (BwJob *job)
{
  CheckJob *check = (CheckJob *) job;
  BwWindow *self = check->window;
  /* Our own save may have come between. */
  gboolean still_valid =
      !self->saving && g_strcmp0 (check->known, bw_document_etag (self->document)) == 0;

  if (still_valid && check->found && g_strcmp0 (check->found, check->known) != 0)
    gtk_revealer_set_reveal_child (self->changed_banner, TRUE);
  g_object_unref (check->file);
  g_free (check->known);
  g_free (check->found);
}

/* The portal sends no change events, so the file is looked at whenever the user comes back. */
static void
on_active (BwWindow *self)
{
  GFile *file = bw_document_store (self->document)->file;

  if (!file || !gtk_window_is_active (GTK_WINDOW (self)) || bw_job_bar_is_busy (self->jobs))
    return;

  CheckJob *check = g_new (CheckJob, 1);

  *check =
      (CheckJob){ { g_strdup (_("Looking for changes to the file")), read_etag, finish_check },
                    self, g_object_ref (file), g_strdup (bw_document_etag (self->document)) };
  bw_job_bar_run (self->jobs, &check->job);
}

void
bw_window_hide_banners (BwWindow *self)
{
  gtk_revealer_set_reveal_child (self->changed_banner, FALSE);
  gtk_revealer_set_reveal_child (self->encoding_banner, FALSE);
}

void
bw_window_offer_encodings (BwWindow *self, const char *used)
{
  g_autofree char *text = g_strdup_printf (
      _("The text was read as %s. If titles look wrong, choose another encoding."), used);

  gtk_label_set_text (self->encoding_text, text);
  gtk_revealer_set_reveal_child (self->encoding_banner, TRUE);
}

void
bw_window_watch_file (BwWindow *self)
{
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active), NULL);
  g_signal_connect_object (self->document, "stored", G_CALLBACK (bw_window_hide_banners), self,
                           G_CONNECT_SWAPPED);
}
