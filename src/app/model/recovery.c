#include <unistd.h>

#include "app/model/recovery-files.h"
#include "formats/replace-file.h"
#include "formats/save.h"

/* Milliseconds from the first change. Later ones do not put it off, or steady painting would. */
enum
{
  DELAY = 750
};

struct _BwRecovery
{
  GObject parent;
  BwDocument *document;
  guint timer;
  gboolean writing, stale, failing, ended;
  GCancellable *cancellable;

  GMutex mutex; /* guards the files, and the two fields for them */
  char *path;
  int lock;
};

typedef struct
{
  BwCollection *snapshot; /* NULL when all is saved */
  char *keys;
} Update;

static guint failed_signal;

G_DEFINE_FINAL_TYPE (BwRecovery, bw_recovery, G_TYPE_OBJECT)

static void schedule (BwRecovery *self);

static void
free_update (Update *update)
{
  g_clear_pointer (&update->snapshot, bw_collection_unref);
  g_free (update->keys);
  g_free (update);
}

static void
remove_files (BwRecovery *self)
{
  if (self->lock < 0)
    return;
  bw_recovery_remove (self->path);
  close (self->lock);
  self->lock = -1;
}

static gboolean
write_files (BwRecovery *self, const Update *update, GError **error)
{
  g_autoptr (GBytes) bytes = bw_save_to_bytes (update->snapshot, &bw_format_boxw, NULL,
                                               &(BwProgress){ self->cancellable }, error);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  if (!bytes || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (self->lock < 0)
    self->lock = bw_recovery_lock (self->path);
  return bw_recovery_write_keys (self->lock, update->keys, error)
         && bw_replace_file (file, bytes, self->cancellable, error);
}

static void
work (GTask *task, gpointer recovery, gpointer data, GCancellable *unused)
{
  BwRecovery *self = recovery;
  const Update *update = data;
  GError *error = NULL;

  if (update->snapshot)
    write_files (self, update, &error);
  else
    {
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

      remove_files (self);
    }
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *recovery, GAsyncResult *result, gpointer unused)
{
  BwRecovery *self = BW_RECOVERY (recovery);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->failing && !self->ended)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->failing = error != NULL;
  self->writing = FALSE;
  if (self->stale)
    schedule (self);
}

static gboolean
start (BwRecovery *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Update *update = g_new0 (Update, 1);

  if (bw_document_is_modified (self->document))
    *update = (Update){ bw_collection_ref (bw_document_snapshot (self->document)),
                        bw_recovery_describe (self->document) };
  self->timer = 0;
  self->stale = FALSE;
  self->writing = TRUE;
  g_task_set_task_data (task, update, (GDestroyNotify) free_update);
  g_task_run_in_thread (task, work);
  return G_SOURCE_REMOVE;
}

static void
schedule (BwRecovery *self)
{
  /* What was just saved must not be offered again after a crash. */
  gboolean at_once = !bw_document_is_modified (self->document);

  self->stale = TRUE;
  if (at_once)
    g_clear_handle_id (&self->timer, g_source_remove);
  if (!self->timer && !self->writing && !self->ended)
    self->timer = g_timeout_add (at_once ? 0 : DELAY, G_SOURCE_FUNC (start), self);
}

BwRecovery *
bw_recovery_new (BwDocument *document)
{
  BwRecovery *self = g_object_new (BW_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "stored", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  return self;
}

void
bw_recovery_adopt (BwRecovery *self, BwOrphan *orphan)
{
  /* A removal that is under way may still hit the adopted files; the write after it puts them back.
   */
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  remove_files (self);
  g_free (self->path);
  self->path = g_strdup (orphan->path);
  self->lock = orphan->lock;
  orphan->lock = -1;
}

void
bw_recovery_end (BwRecovery *self)
{
  self->ended = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  remove_files (self);
}

/* Without bw_recovery_end() the files stay, as after a crash. */
static void
finalize (GObject *object)
{
  BwRecovery *self = BW_RECOVERY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->lock >= 0)
    close (self->lock);
  g_mutex_clear (&self->mutex);
  g_object_unref (self->cancellable);
  g_object_unref (self->document);
  g_free (self->path);
  G_OBJECT_CLASS (bw_recovery_parent_class)->finalize (object);
}

static void
bw_recovery_class_init (BwRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  failed_signal = g_signal_new ("failed", BW_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bw_recovery_init (BwRecovery *self)
{
  g_mutex_init (&self->mutex);
  self->cancellable = g_cancellable_new ();
  self->path = bw_recovery_new_path ();
  self->lock = -1;
}
