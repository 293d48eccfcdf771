#include "document/backing-file.h"

#include <glib/gi18n-lib.h>

#include "formats/replace-file.h"
#include "host/signals.h"

struct _BwBackingFile
{
  GObject parent;
  BwJobs *jobs;
  BwStore store;
  char *guessed_encoding;
  BwFileState state;
  gboolean is_watching;
  GFileMonitor *monitor;

  /* Only one check runs at a time, or an older one could overwrite a newer result. */
  BwStore checked;   /* as it was when the running check began; no file while none runs */
  BwFileState found; /* by that check's worker */
  gboolean needs_check;
};

G_DEFINE_FINAL_TYPE (BwBackingFile, bw_backing_file, G_TYPE_OBJECT)

const BwStore *
bw_backing_file_store (BwBackingFile *self)
{
  return &self->store;
}

const char *
bw_backing_file_guessed_encoding (BwBackingFile *self)
{
  return self->guessed_encoding;
}

BwFileState
bw_backing_file_state (BwBackingFile *self)
{
  return self->state;
}

static void
look_at_file (gpointer data, BwProgress *progress, GError **error)
{
  BwBackingFile *self = data;
  gboolean exists = bw_file_exists (self->checked.file);
  g_autofree char *etag = exists ? bw_file_dup_etag (self->checked.file) : NULL;

  self->found = !exists                                             ? BW_FILE_MISSING
                : etag && g_strcmp0 (etag, self->checked.etag) != 0 ? BW_FILE_CHANGED
                                                                    : BW_FILE_UNCHANGED;
}

/* A check counts even if it was cancelled: closing cancels it, and then needs its result. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BwBackingFile) self = data;
  /* The result is outdated if our own save has come between. */
  gboolean is_current = !bw_jobs_are_writing (self->jobs) && self->store.file == self->checked.file
                        && g_strcmp0 (self->store.etag, self->checked.etag) == 0;

  self->needs_check |= bw_jobs_are_writing (self->jobs);
  bw_store_clear (&self->checked);
  if (!is_current || self->state == self->found)
    return;
  self->state = self->found;
  g_signal_emit_by_name (self, "state-changed");
}

void
bw_backing_file_check (BwBackingFile *self)
{
  self->needs_check = self->checked.file || bw_jobs_are_writing (self->jobs);
  if (self->needs_check || !self->store.file)
    return;
  self->checked = bw_store_copy (&self->store);
  bw_jobs_run_async (self->jobs, _ ("Looking for changes to the file"), BW_JOB_READS, look_at_file,
                     self, on_checked, g_object_ref (self));
}

static void
on_jobs_changed (BwBackingFile *self, guint position, guint removed)
{
  if (removed > 0 && self->needs_check)
    bw_backing_file_check (self);
}

void
bw_backing_file_set_watching (BwBackingFile *self, gboolean watching)
{
  self->is_watching = watching;
  if (!watching)
    g_clear_object (&self->monitor);
  else if (self->store.file && !self->monitor
           && (self->monitor =
                   g_file_monitor_file (self->store.file, G_FILE_MONITOR_NONE, NULL, NULL)))
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (bw_backing_file_check), self,
                             G_CONNECT_SWAPPED);
}

void
bw_backing_file_set (BwBackingFile *self, const BwStore *store, const char *guessed_encoding)
{
  BwStore old = self->store;

  self->store = bw_store_copy (store);
  self->state = BW_FILE_UNCHANGED;
  g_free (self->guessed_encoding);
  self->guessed_encoding = g_strdup (guessed_encoding);
  if (old.file != self->store.file)
    g_clear_object (&self->monitor);
  bw_store_clear (&old);
  bw_backing_file_set_watching (self, self->is_watching);
  g_signal_emit_by_name (self, "state-changed");
  g_signal_emit_by_name (self, "stored");
}

BwBackingFile *
bw_backing_file_new (BwJobs *jobs)
{
  BwBackingFile *self = g_object_new (BW_TYPE_BACKING_FILE, NULL);

  self->jobs = g_object_ref (jobs);
  /* The handler may start a job, so it runs after the list's other listeners. */
  g_signal_connect_object (bw_jobs_list (jobs), "items-changed", G_CALLBACK (on_jobs_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static void
finalize (GObject *object)
{
  BwBackingFile *self = BW_BACKING_FILE (object);

  g_clear_object (&self->monitor);
  g_object_unref (self->jobs);
  bw_store_clear (&self->store);
  g_free (self->guessed_encoding);
  G_OBJECT_CLASS (bw_backing_file_parent_class)->finalize (object);
}

static void
bw_backing_file_class_init (BwBackingFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  bw_signal_new (BW_TYPE_BACKING_FILE, "stored", G_TYPE_NONE);
  bw_signal_new (BW_TYPE_BACKING_FILE, "state-changed", G_TYPE_NONE);
}

static void
bw_backing_file_init (BwBackingFile *self)
{
  self->store.format = &bw_format_boxw;
}
