#include "document/document.h"

#include <glib/gi18n-lib.h>

#include "document/loader.h"
#include "document/recovery.h"
#include "formats/replace-file.h"
#include "host/signals.h"

typedef enum
{
  PROP_NAME = 1,
  PROP_MODIFIED,
  PROP_BUSY,
  N_PROPERTIES
} Property;

struct _BwDocument
{
  GObject parent;
  BwJobs *jobs;
  BwPrompts *prompts;
  BwBackingFile *file;
  BwRecovery *recovery; /* NULL unless it is protected */

  BwHistory *history;
  char *run; /* of the last commit */
  BwLevel *pending;
  guint pending_index;
  BwCollection *saved; /* NULL if the file holds none of the history's snapshots */
  gboolean is_modified, has_ended;
  void (*close) (BwDocument *document); /* waits for a job to end; or NULL */

  GPtrArray *guards;
  BwLoss accepted;
  char *export_settings; /* newer than the collection's, or NULL */
  BwLastExport *last_export;
  GHashTable *copies; /* checksums */
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal, flush_signal;
static GList *open_documents; /* those that are protected and have not ended */

G_DEFINE_FINAL_TYPE (BwDocument, bw_document, G_TYPE_OBJECT)

BwJobs *
bw_document_jobs (BwDocument *self)
{
  return self->jobs;
}

BwPrompts *
bw_document_prompts (BwDocument *self)
{
  return self->prompts;
}

BwBackingFile *
bw_document_file (BwDocument *self)
{
  return self->file;
}

const BwHistory *
bw_document_history (BwDocument *self)
{
  return self->history;
}

const BwCollection *
bw_document_peek (BwDocument *self)
{
  return bw_history_current (self->history);
}

const BwCollection *
bw_document_read (BwDocument *self)
{
  g_signal_emit (self, flush_signal, 0);
  return bw_document_peek (self);
}

char *
bw_document_dup_name (BwDocument *self)
{
  const char *title = bw_texts_get (&bw_document_peek (self)->texts, BW_TEXT_TITLE);

  return bw_document_store (self)->file ? bw_file_dup_name (bw_document_store (self)->file)
                                        : g_strdup (*title ? title : _ ("Untitled"));
}

gboolean
bw_document_is_modified (BwDocument *self)
{
  return self->is_modified;
}

gboolean
bw_document_is_pristine (BwDocument *self)
{
  return !bw_document_store (self)->file && !self->is_modified
         && bw_history_length (self->history) == 1 && !bw_jobs_are_writing (self->jobs)
         && !self->close && !self->has_ended;
}

gboolean
bw_document_is_busy (BwDocument *self)
{
  return g_list_model_get_n_items (bw_jobs_list (self->jobs)) > 0;
}

static void
update_draft (BwDocument *self)
{
  const BwStore *store = bw_document_store (self);
  const BwCollection *snapshot = bw_document_peek (self);
  const BwGuard *guard =
      store->file ? bw_guards_find (self->guards, BW_GUARD_DAMAGED, store->file) : NULL;
  g_autoptr (BwCollection) work =
      self->pending ? bw_collection_replace (snapshot, self->pending_index, self->pending)
                    : bw_collection_ref (snapshot);

  bw_recovery_update (self->recovery, self->is_modified ? work : NULL,
                      (BwDraftKeys){ bw_document_dup_name (self), bw_store_copy (store),
                                     g_strdup (guard ? guard->damage : NULL) });
}

/* After any change: brings "modified" and the recovery draft up to date. */
static void
update (BwDocument *self)
{
  gboolean was_modified = self->is_modified;

  self->is_modified =
      self->pending || bw_document_is_missing (self) || bw_document_peek (self) != self->saved;
  if (self->recovery && (was_modified || self->is_modified))
    update_draft (self);
  if (was_modified != self->is_modified)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

void
bw_document_set_pending (BwDocument *self, guint index, const BwLevel *level)
{
  if (level == self->pending)
    return;
  g_clear_pointer (&self->pending, bw_level_unref);
  self->pending = level ? bw_level_ref (level) : NULL;
  self->pending_index = index;
  update (self);
}

static void
emit_changed (BwDocument *self, const char *run, guint show)
{
  g_free (self->run);
  self->run = g_strdup (run);
  g_clear_pointer (&self->pending, bw_level_unref);
  g_signal_emit (self, changed_signal, 0, show);
  update (self);
  /* With no file, it is named after its title. */
  if (!bw_document_store (self)->file)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

void
bw_document_commit (BwDocument *self, const BwStep *step, const char *run)
{
  /* The snapshot that was saved is never amended, so that undo can come back to it. */
  if (run && g_strcmp0 (run, self->run) == 0 && bw_document_peek (self) != self->saved)
    bw_history_amend (self->history, step->snapshot);
  else
    bw_history_push (self->history, step);
  emit_changed (self, run, step->level_after);
}

void
bw_document_jump (BwDocument *self, guint position)
{
  bw_document_read (self);
  if (position < bw_history_length (self->history)
      && position != bw_history_position (self->history))
    emit_changed (self, NULL, bw_history_jump (self->history, position));
}

const char *
bw_document_export_settings (BwDocument *self)
{
  return self->export_settings ? self->export_settings : bw_document_peek (self)->export_settings;
}

void
bw_document_set_export_settings (BwDocument *self, const BwExportChoice *choice)
{
  g_free (self->export_settings);
  self->export_settings = bw_export_choice_to_text (choice);
}

BwLastExport *
bw_document_last_export (BwDocument *self)
{
  return self->last_export;
}

void
bw_document_set_last_export (BwDocument *self, BwLastExport *last)
{
  g_clear_pointer (&self->last_export, bw_last_export_free);
  self->last_export = last;
}

void
bw_document_note_copy (BwDocument *self, const char *text)
{
  g_hash_table_add (self->copies, g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1));
}

gboolean
bw_document_has_copied (BwDocument *self, const char *text)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  return g_hash_table_contains (self->copies, checksum);
}

GPtrArray *
bw_document_guards (BwDocument *self)
{
  return self->guards;
}

GPtrArray *
bw_document_dup_write_guards (BwDocument *self, gboolean with_own_file)
{
  GPtrArray *guards = bw_guards_new ();

  for (guint i = 0; i < self->guards->len; i++)
    bw_guards_add (guards, self->guards->pdata[i]);
  for (const GList *link = open_documents; link; link = link->next)
    if (bw_document_store (link->data)->file && (with_own_file || link->data != self))
      bw_guards_add (guards, &(BwGuard){ BW_GUARD_OPEN, bw_document_store (link->data)->file });
  return guards;
}

void
bw_document_note_damage (BwDocument *self, GFile *file, const BwLoaded *loaded)
{
  g_autofree char *damage = loaded->is_web_page
                                ? g_strdup (_ ("It is a web page, of which only the text was read"))
                                : bw_loaded_describe_damage (loaded);

  if (damage)
    bw_guards_add (self->guards, &(BwGuard){ BW_GUARD_DAMAGED, file, damage });
  else
    bw_guards_remove (self->guards, BW_GUARD_DAMAGED, file);
}

BwLoss
bw_document_accept_losses (BwDocument *self, BwLoss losses)
{
  return self->accepted |= losses;
}

static void
restart (BwDocument *self, const BwCollection *collection)
{
  g_clear_pointer (&self->export_settings, g_free);
  bw_document_set_last_export (self, NULL);
  g_hash_table_remove_all (self->copies);
  g_clear_pointer (&self->history, bw_history_free);
  self->history = bw_history_new (collection, _ ("Start"));
  emit_changed (self, NULL, 0);
}

/* `saved` is what the file holds, or NULL. */
static void
set_stored (BwDocument *self, const BwCollection *saved, const BwStore *store, const char *guess)
{
  g_clear_pointer (&self->saved, bw_collection_unref);
  self->saved = saved ? bw_collection_ref (saved) : NULL;
  bw_backing_file_set (self->file, store, guess);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

static void
set_loaded (BwDocument *self, const BwLoaded *loaded, GFile *file)
{
  /* The game reads no UTF-8, so its text files stay as they came. */
  gboolean for_game =
      loaded->format == &bw_format_bxa && bw_encoding_is_chinese (loaded->encoding.name);

  if (file)
    bw_document_note_damage (self, file, loaded);
  self->accepted = BW_LOSS_NONE;
  set_stored (self, loaded->collection,
              &(BwStore){ file, file ? loaded->format : &bw_format_boxw,
                          for_game ? loaded->encoding.name : NULL, loaded->etag },
              loaded->encoding.guessed ? loaded->encoding.name : NULL);
}

void
bw_document_reset (BwDocument *self, const BwLoaded *loaded, GFile *file)
{
  /* Between the two steps the document would seem modified. */
  g_object_freeze_notify (G_OBJECT (self));
  bw_document_read (self);
  restart (self, loaded->collection);
  set_loaded (self, loaded, file);
  g_object_thaw_notify (G_OBJECT (self));
}

void
bw_document_mark_reloaded (BwDocument *self, const BwLoaded *loaded)
{
  set_loaded (self, loaded, bw_document_store (self)->file);
}

void
bw_document_recover (BwDocument *self, const BwCollection *collection, BwDraft *draft)
{
  const BwDraftKeys *keys = &draft->keys;

  bw_document_read (self);
  bw_recovery_adopt (self->recovery, draft);
  if (keys->damage)
    bw_guards_add (self->guards, &(BwGuard){ BW_GUARD_DAMAGED, keys->store.file, keys->damage });
  restart (self, collection);
  set_stored (self, NULL, &keys->store, NULL);
  bw_backing_file_check (self->file);
}

void
bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store)
{
  set_stored (self, snapshot, store, NULL);
}

void
bw_document_choose_file (BwDocument *self, BwFileRequest request)
{
  GFile *own = bw_document_store (self)->file;
  /* The portal's folder for a granted file is no place to start in. */
  g_autoptr (GFile) folder = own && !bw_document_is_missing (self) && !bw_file_is_portal_grant (own)
                                 ? g_file_get_parent (own)
                                 : NULL;

  request.folder = folder;
  bw_prompts_choose_file (self->prompts, request);
}

void
bw_document_close_later (BwDocument *self, void (*func) (BwDocument *document))
{
  self->close = func;
}

static void
cancel_closing (BwDocument *self)
{
  self->close = NULL;
}

static void
on_jobs_changed (BwDocument *self, guint position, guint removed)
{
  void (*close) (BwDocument * document) = removed > 0 ? self->close : NULL;

  if (close)
    cancel_closing (self);
  if (close && !self->has_ended)
    close (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

BwDocument *
bw_document_new (const BwCollection *collection)
{
  BwDocument *self = g_object_new (BW_TYPE_DOCUMENT, NULL);

  self->saved = bw_collection_ref (collection);
  restart (self, collection);
  return self;
}

static void
on_recovery_failed (BwDocument *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes are not protected against a crash: %s"), cause);

  bw_prompts_notice (self->prompts, text);
}

void
bw_document_protect (BwDocument *self)
{
  self->recovery = g_object_new (BW_TYPE_RECOVERY, NULL);
  g_signal_connect_object (self->recovery, "failed", G_CALLBACK (on_recovery_failed), self,
                           G_CONNECT_SWAPPED);
  bw_backing_file_set_watching (self->file, TRUE);
  open_documents = g_list_prepend (open_documents, self);
}

void
bw_document_end (BwDocument *self)
{
  if (self->has_ended)
    return;
  self->has_ended = TRUE;
  if (self->recovery)
    bw_recovery_end (self->recovery);
  g_clear_object (&self->recovery);
  open_documents = g_list_remove (open_documents, self);
  bw_backing_file_set_watching (self->file, FALSE);
  bw_prompts_end (self->prompts);
  bw_jobs_cancel_reading (self->jobs);
  g_signal_emit_by_name (self, "closed");
}

gboolean
bw_document_has_ended (BwDocument *self)
{
  return self->has_ended;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  BwDocument *self = BW_DOCUMENT (object);

  if (id == PROP_NAME)
    g_value_take_string (value, bw_document_dup_name (self));
  else
    g_value_set_boolean (value, id == PROP_BUSY ? bw_document_is_busy (self) : self->is_modified);
}

static void
finalize (GObject *object)
{
  BwDocument *self = BW_DOCUMENT (object);

  open_documents = g_list_remove (open_documents, self);
  g_object_unref (self->file);
  g_object_unref (self->prompts);
  g_object_unref (self->jobs);
  g_clear_object (&self->recovery);
  bw_history_free (self->history);
  g_free (self->run);
  g_clear_pointer (&self->pending, bw_level_unref);
  g_clear_pointer (&self->saved, bw_collection_unref);
  g_ptr_array_unref (self->guards);
  g_free (self->export_settings);
  g_clear_pointer (&self->last_export, bw_last_export_free);
  g_hash_table_unref (self->copies);
  G_OBJECT_CLASS (bw_document_parent_class)->finalize (object);
}

static void
bw_document_class_init (BwDocumentClass *klass)
{
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
  changed_signal = bw_signal_new (BW_TYPE_DOCUMENT, "changed", G_TYPE_UINT);
  flush_signal = bw_signal_new (BW_TYPE_DOCUMENT, "flush", G_TYPE_NONE);
  bw_signal_new (BW_TYPE_DOCUMENT, "saving", G_TYPE_NONE);
  bw_signal_new (BW_TYPE_DOCUMENT, "closed", G_TYPE_NONE);
}

static void
bw_document_init (BwDocument *self)
{
  self->jobs = g_object_new (BW_TYPE_JOBS, NULL);
  self->prompts = g_object_new (BW_TYPE_PROMPTS, NULL);
  self->file = bw_backing_file_new (self->jobs);
  self->guards = bw_guards_new ();
  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect_object (self->file, "state-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_object_connect (self->prompts, "swapped-object-signal::ask", cancel_closing, self,
                    "swapped-object-signal::choose-file", cancel_closing, self, NULL);
  /* After the file's handler, so that a close waits for a check that the file starts. */
  g_signal_connect_object (bw_jobs_list (self->jobs), "items-changed", G_CALLBACK (on_jobs_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
