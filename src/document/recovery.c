#include "document/recovery.h"

#include "document/changes.h"
#include "formats/replace-file.h"
#include "formats/save.h"
#include "host/signals.h"

enum
{
  /* Milliseconds from the first change to the write. Later changes do not put the write off, or it
   * would never come during steady painting. */
  DELAY = 750,
  /* Bytes. A draft up to this size is always written whole. */
  SMALL_DRAFT = 512 * 1024
};

typedef struct
{
  BwCollection *work; /* NULL when all is saved */
  BwDraftKeys keys;
} Update;

struct _BwRecovery
{
  GObject parent;
  Update *next; /* or NULL */
  guint timer;
  gboolean is_writing, is_failing;
  GCancellable *ended;

  GMutex mutex; /* guards the files, and the fields below */
  BwDraft *draft;
  BwBase *base; /* the whole file, if that is large */
  char *etag;   /* of the document's file, when the base was written */
  gsize budget; /* bytes of changes, after which writing the whole is the cheaper way */
  gboolean is_spare;
};

G_DEFINE_FINAL_TYPE (BwRecovery, bw_recovery, G_TYPE_OBJECT)

static void schedule (BwRecovery *self);

static void
free_update (Update *update)
{
  g_clear_pointer (&update->work, bw_collection_unref);
  bw_draft_keys_clear (&update->keys);
  g_free (update);
}

static void
remove_files (BwRecovery *self)
{
  bw_draft_remove (self->draft);
  g_clear_pointer (&self->base, bw_base_free);
  self->is_spare = FALSE;
}

static gboolean
set_spare (BwRecovery *self, gboolean is_spare, GError **error)
{
  g_autoptr (GFile) whole = bw_draft_dup_file (self->draft, BW_DRAFT_WHOLE);
  g_autoptr (GFile) spare = bw_draft_dup_file (self->draft, BW_DRAFT_SPARE);

  if (is_spare != self->is_spare
      && !g_file_move (is_spare ? whole : spare, is_spare ? spare : whole, G_FILE_COPY_OVERWRITE,
                       NULL, NULL, NULL, error))
    return FALSE;
  self->is_spare = is_spare;
  return TRUE;
}

/* Returns FALSE if the whole file has to be written instead. */
static gboolean
write_changes (BwRecovery *self, const BwCollection *work)
{
  g_autoptr (GFile) file = bw_draft_dup_file (self->draft, BW_DRAFT_CHANGES);
  g_autoptr (GFile) whole =
      bw_draft_dup_file (self->draft, self->is_spare ? BW_DRAFT_SPARE : BW_DRAFT_WHOLE);
  g_autoptr (BwCollection) changes = bw_changes_new (self->base, work);
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (changes, &bw_format_boxw, NULL, &(BwProgress){ self->ended }, NULL);

  if (!bytes || g_bytes_get_size (bytes) > self->budget || !g_file_query_exists (whole, NULL))
    return FALSE;
  self->budget -= g_bytes_get_size (bytes);
  return bw_replace_file (file, bytes, self->ended, NULL) && set_spare (self, FALSE, NULL);
}

static void
write_whole (BwRecovery *self, const Update *update, GError **error)
{
  g_autoptr (GFile) file = bw_draft_dup_file (self->draft, BW_DRAFT_WHOLE);
  g_autoptr (GFile) changes = bw_draft_dup_file (self->draft, BW_DRAFT_CHANGES);
  g_autoptr (GFile) spare = bw_draft_dup_file (self->draft, BW_DRAFT_SPARE);
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (update->work, &bw_format_boxw, NULL, &(BwProgress){ self->ended }, error);

  g_file_delete (spare, NULL, NULL);
  self->is_spare = FALSE;
  g_clear_pointer (&self->base, bw_base_free);
  if (!bytes || !bw_replace_file (file, bytes, self->ended, error))
    return;
  g_file_delete (changes, NULL, NULL);
  g_free (self->etag);
  self->etag = g_strdup (update->keys.store.etag);
  self->budget = g_bytes_get_size (bytes);
  if (self->budget > SMALL_DRAFT)
    self->base = bw_base_new (update->work, bytes);
}

static void
work (GTask *task, gpointer recovery, gpointer data, GCancellable *unused)
{
  BwRecovery *self = recovery;
  const Update *update = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GError *error = NULL;

  /* It was Undo, and not a save, that left nothing to recover. The large file is kept aside, since
   * the next edit needs the same base again. */
  if (!update->work && self->base && g_strcmp0 (self->etag, update->keys.store.etag) == 0)
    set_spare (self, TRUE, &error);
  else if (!update->work || g_cancellable_is_cancelled (self->ended))
    remove_files (self);
  else if (bw_draft_write_keys (self->draft, &update->keys, &error)
           && !(self->base && write_changes (self, update->work)))
    write_whole (self, update, &error);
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

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->is_failing
      && !g_cancellable_is_cancelled (self->ended))
    g_signal_emit_by_name (self, "failed", error->message);
  self->is_failing = error != NULL;
  self->is_writing = FALSE;
  schedule (self);
}

static void
start (gpointer recovery)
{
  BwRecovery *self = recovery;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->timer = 0;
  self->is_writing = TRUE;
  g_task_set_task_data (task, g_steal_pointer (&self->next), (GDestroyNotify) free_update);
  g_task_run_in_thread (task, work);
}

static void
schedule (BwRecovery *self)
{
  if (!self->next || self->is_writing || g_cancellable_is_cancelled (self->ended))
    return;
  /* What was just saved must not be offered again after a crash. */
  if (!self->next->work)
    g_clear_handle_id (&self->timer, g_source_remove);
  if (!self->timer)
    self->timer = g_timeout_add_once (self->next->work ? DELAY : 0, start, self);
}

void
bw_recovery_update (BwRecovery *self, const BwCollection *work, BwDraftKeys keys)
{
  Update update = { work ? bw_collection_ref (work) : NULL, keys };

  g_clear_pointer (&self->next, free_update);
  self->next = g_memdup2 (&update, sizeof update);
  schedule (self);
}

void
bw_recovery_adopt (BwRecovery *self, BwDraft *draft)
{
  /* A removal under way may still hit the adopted files; the write after it puts them back. */
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  remove_files (self);
  bw_draft_free (self->draft);
  self->draft = draft;
}

void
bw_recovery_end (BwRecovery *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->ended);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  remove_files (self);
}

/* Without bw_recovery_end() the files stay, as after a crash. */
static void
finalize (GObject *object)
{
  BwRecovery *self = BW_RECOVERY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->next, free_update);
  g_clear_pointer (&self->base, bw_base_free);
  bw_draft_free (self->draft);
  g_mutex_clear (&self->mutex);
  g_object_unref (self->ended);
  g_free (self->etag);
  G_OBJECT_CLASS (bw_recovery_parent_class)->finalize (object);
}

static void
bw_recovery_class_init (BwRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  bw_signal_new (BW_TYPE_RECOVERY, "failed", G_TYPE_STRING);
}

static void
bw_recovery_init (BwRecovery *self)
{
  g_mutex_init (&self->mutex);
  self->ended = g_cancellable_new ();
  self->draft = bw_draft_new ();
}
