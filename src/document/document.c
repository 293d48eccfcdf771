#include "document/document.h"

#include <glib/gi18n-lib.h>

#include "document/document-private.h"

typedef enum
{
  PROP_NAME = 1,
  PROP_FILE,
  PROP_MODIFIED,
  PROP_BUSY,
  PROP_CHANGED_ON_DISK,
  PROP_MISSING,
  PROP_GUESSED_ENCODING,
  N_PROPERTIES
} Property;

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal, flush_signal;

G_DEFINE_FINAL_TYPE (BwDocument, bw_document, G_TYPE_OBJECT)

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

BwCollection *
bw_document_dup_latest (BwDocument *self)
{
  const BwCollection *snapshot = bw_document_peek (self);

  return self->pending ? bw_collection_replace (snapshot, self->pending_index, self->pending)
                       : bw_collection_ref (snapshot);
}

const BwHistory *
bw_document_history (BwDocument *self)
{
  return self->history;
}

char *
bw_document_dup_name (BwDocument *self)
{
  const char *title = bw_texts_get (&bw_document_peek (self)->texts, BW_TEXT_TITLE);

  return self->store.file ? bw_file_dup_name (self->store.file)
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
  return !self->store.file && !self->is_modified && bw_history_length (self->history) == 1
         && self->turns->len == 0 && !self->close && !self->has_ended;
}

void
bw_document_update (BwDocument *self)
{
  gboolean was_modified = self->is_modified;

  self->is_modified = self->pending || self->is_missing || bw_document_peek (self) != self->saved;
  if (self->recovery && (was_modified || self->is_modified))
    {
      g_autoptr (BwCollection) work = self->is_modified ? bw_document_dup_latest (self) : NULL;
      GFile *file = self->store.file;
      const BwGuard *guard = file ? bw_guards_find (self->guards, BW_GUARD_DAMAGED, file) : NULL;

      bw_recovery_update (self->recovery, work,
                          (BwDraftKeys){ bw_document_dup_name (self), bw_store_copy (&self->store),
                                         g_strdup (guard ? guard->damage : NULL) });
    }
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
  bw_document_update (self);
}

static void
announce (BwDocument *self, const char *run, guint show)
{
  g_free (self->run);
  self->run = g_strdup (run);
  g_clear_pointer (&self->pending, bw_level_unref);
  g_signal_emit (self, changed_signal, 0, show);
  bw_document_update (self);
  /* With no file, it is named after its title. */
  if (!self->store.file)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

void
bw_document_commit (BwDocument *self, const BwStep *step, const char *run)
{
  /* The saved snapshot has to stay a step, for undo to come back to. */
  if (run && g_strcmp0 (run, self->run) == 0 && bw_document_peek (self) != self->saved)
    bw_history_amend (self->history, step->snapshot);
  else
    bw_history_push (self->history, step);
  announce (self, run, step->level_after);
}

void
bw_document_jump (BwDocument *self, guint position)
{
  bw_document_read (self);
  if (position < bw_history_length (self->history)
      && position != bw_history_position (self->history))
    announce (self, NULL, bw_history_jump (self->history, position));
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

void
bw_document_restart (BwDocument *self, const BwCollection *collection)
{
  g_clear_pointer (&self->export_settings, g_free);
  bw_document_set_last_export (self, NULL);
  g_hash_table_remove_all (self->copies);
  g_clear_pointer (&self->history, bw_history_free);
  self->history = bw_history_new (collection, _ ("Start"));
  announce (self, NULL, 0);
}

BwDocument *
bw_document_new (const BwCollection *collection)
{
  BwDocument *self = g_object_new (BW_TYPE_DOCUMENT, NULL);

  self->saved = bw_collection_ref (collection);
  bw_document_restart (self, collection);
  return self;
}

static void
on_recovery_failed (BwDocument *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes are not protected against a crash: %s"), cause);

  bw_document_notice (self, text);
}

void
bw_document_protect (BwDocument *self)
{
  self->recovery = g_object_new (BW_TYPE_RECOVERY, NULL);
  g_signal_connect_object (self->recovery, "failed", G_CALLBACK (on_recovery_failed), self,
                           G_CONNECT_SWAPPED);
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
  g_clear_object (&self->monitor);
  bw_document_cancel_reading (self);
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
  const gboolean flags[] = { [PROP_MODIFIED] = self->is_modified,
                             [PROP_BUSY] = bw_document_is_busy (self),
                             [PROP_CHANGED_ON_DISK] = self->is_changed_on_disk,
                             [PROP_MISSING] = self->is_missing };

  if (id == PROP_NAME)
    g_value_take_string (value, bw_document_dup_name (self));
  else if (id == PROP_FILE)
    g_value_set_object (value, self->store.file);
  else if (id == PROP_GUESSED_ENCODING)
    g_value_set_string (value, self->guessed_encoding);
  else
    g_value_set_boolean (value, flags[id]);
}

static void
finalize (GObject *object)
{
  BwDocument *self = BW_DOCUMENT (object);

  bw_history_free (self->history);
  g_clear_pointer (&self->pending, bw_level_unref);
  g_clear_pointer (&self->saved, bw_collection_unref);
  g_clear_object (&self->recovery);
  g_clear_object (&self->monitor);
  bw_store_clear (&self->store);
  g_ptr_array_unref (self->guards);
  g_free (self->export_settings);
  g_clear_pointer (&self->last_export, bw_last_export_free);
  g_hash_table_unref (self->copies);
  g_object_unref (self->jobs);
  g_array_unref (self->turns);
  g_free (self->guessed_encoding);
  g_free (self->run);
  G_OBJECT_CLASS (bw_document_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, BW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
bw_document_class_init (BwDocumentClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_CHANGED_ON_DISK] =
      g_param_spec_boolean ("changed-on-disk", NULL, NULL, FALSE, flags);
  properties[PROP_MISSING] = g_param_spec_boolean ("missing", NULL, NULL, FALSE, flags);
  properties[PROP_GUESSED_ENCODING] =
      g_param_spec_string ("guessed-encoding", NULL, NULL, NULL, flags);
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
  changed_signal = add_signal ("changed", G_TYPE_UINT);
  flush_signal = add_signal ("flush", G_TYPE_NONE);
  add_signal ("saving", G_TYPE_NONE);
  add_signal ("notice", G_TYPE_STRING);
  add_signal ("ask", G_TYPE_POINTER);
  add_signal ("choose-file", G_TYPE_POINTER);
  add_signal ("import", G_TYPE_OBJECT);
  add_signal ("file-gone", G_TYPE_FILE);
  add_signal ("present", G_TYPE_NONE);
  add_signal ("closed", G_TYPE_NONE);
}

static void
bw_document_init (BwDocument *self)
{
  self->store.format = &bw_format_boxw;
  self->guards = bw_guards_new ();
  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->turns = g_array_new (FALSE, FALSE, sizeof (BwTurnWait));
  self->jobs = g_list_store_new (BW_TYPE_JOB);
  /* It may start a job, which the list's other listeners must hear of in order. */
  g_signal_connect_object (self->jobs, "items-changed", G_CALLBACK (bw_document_on_jobs_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
