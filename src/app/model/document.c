#include "app/model/document.h"

#include <glib/gi18n.h>

struct _BwDocument
{
  GObject parent;
  BwHistory *history;
  char *run;
  BwCollection *saved;
  BwStore store;
  char *etag;
  gboolean file_has_damage;
  BwLoss accepted;
};

enum
{
  CHANGED,
  STORED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BwDocument, bw_document, G_TYPE_OBJECT)

BwStore
bw_store_copy (const BwStore *store)
{
  return (BwStore){ store->file ? g_object_ref (store->file) : NULL, store->format,
                    g_strdup (store->encoding) };
}

void
bw_store_clear (BwStore *store)
{
  g_clear_object (&store->file);
  g_clear_pointer (&store->encoding, g_free);
}

char *
bw_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

static void
set_stored (BwDocument *self, const BwCollection *snapshot, const BwStore *store, const char *etag)
{
  BwStore copy = bw_store_copy (store);

  bw_store_clear (&self->store);
  self->store = copy;
  g_clear_pointer (&self->saved, bw_collection_unref);
  self->saved = snapshot ? bw_collection_ref (snapshot) : NULL;
  g_free (self->etag);
  self->etag = g_strdup (etag);
  /* The saved snapshot has to stay a step, for undo to come back to. */
  g_clear_pointer (&self->run, g_free);
}

static void
start_history (BwDocument *self, const BwCollection *collection)
{
  g_clear_pointer (&self->history, bw_history_free);
  self->history = bw_history_new (collection, _("Start"));
}

BwDocument *
bw_document_new (const BwCollection *collection)
{
  BwDocument *self = g_object_new (BW_TYPE_DOCUMENT, NULL);

  start_history (self, collection);
  set_stored (self, collection, &(BwStore){ .format = &bw_format_boxw }, NULL);
  return self;
}

static void
set_loaded (BwDocument *self, const BwLoaded *loaded, GFile *file)
{
  /* The game reads no UTF-8, so its text files stay as they came. */
  gboolean for_game =
      loaded->format == &bw_format_bxa && bw_encoding_is_chinese (loaded->encoding.name);
  BwStore store = { file, file ? loaded->format : &bw_format_boxw,
                    for_game ? loaded->encoding.name : NULL };

  set_stored (self, loaded->collection, &store, loaded->etag);
  self->file_has_damage = loaded->skipped > 0;
  self->accepted = BW_LOSS_NONE;
}

static void
announce_start (BwDocument *self, guint level)
{
  g_signal_emit (self, signals[CHANGED], 0, level);
  g_signal_emit (self, signals[STORED], 0);
}

void
bw_document_reset (BwDocument *self, const BwLoaded *loaded, GFile *file)
{
  start_history (self, loaded->collection);
  set_loaded (self, loaded, file);
  announce_start (self, 0);
}

void
bw_document_reload (BwDocument *self, const BwLoaded *loaded, guint level)
{
  bw_history_push (self->history, &(BwStep){ loaded->collection, _("Reload"), level, level });
  set_loaded (self, loaded, self->store.file);
  announce_start (self, level);
}

void
bw_document_recover (BwDocument *self, const BwCollection *collection, const BwStore *store,
                     const char *etag)
{
  start_history (self, collection);
  set_stored (self, NULL, store, etag);
  announce_start (self, 0);
}

const char *
bw_document_etag (BwDocument *self)
{
  return self->etag;
}

gboolean
bw_document_file_has_damage (BwDocument *self)
{
  return self->file_has_damage;
}

const BwCollection *
bw_document_snapshot (BwDocument *self)
{
  return bw_history_current (self->history);
}

const BwHistory *
bw_document_history (BwDocument *self)
{
  return self->history;
}

void
bw_document_commit (BwDocument *self, const BwStep *step, const char *run)
{
  if (run && g_strcmp0 (run, self->run) == 0)
    bw_history_amend (self->history, step->snapshot);
  else
    bw_history_push (self->history, step);
  g_free (self->run);
  self->run = g_strdup (run);
  g_signal_emit (self, signals[CHANGED], 0, step->level_after);
}

void
bw_document_jump (BwDocument *self, guint position)
{
  if (position >= bw_history_length (self->history)
      || position == bw_history_position (self->history))
    return;
  g_clear_pointer (&self->run, g_free);
  g_signal_emit (self, signals[CHANGED], 0, bw_history_jump (self->history, position));
}

gboolean
bw_document_is_modified (BwDocument *self)
{
  return bw_document_snapshot (self) != self->saved;
}

gboolean
bw_document_is_pristine (BwDocument *self)
{
  return !self->store.file && !bw_document_is_modified (self)
         && bw_history_length (self->history) == 1;
}

const BwStore *
bw_document_store (BwDocument *self)
{
  return &self->store;
}

char *
bw_document_dup_name (BwDocument *self)
{
  const char *title = bw_texts_get (&bw_document_snapshot (self)->texts, BW_TEXT_TITLE);

  if (self->store.file)
    return bw_file_dup_name (self->store.file);
  return g_strdup (*title ? title : _("Untitled"));
}

BwLoss
bw_document_new_losses (BwDocument *self, const BwStore *store)
{
  BwLoss losses = bw_format_losses (store->format, bw_document_snapshot (self));

  if (self->file_has_damage && self->store.file && g_file_equal (store->file, self->store.file))
    losses |= BW_LOSS_DAMAGED_LEVELS;
  return losses & ~self->accepted;
}

void
bw_document_accept_losses (BwDocument *self, BwLoss losses)
{
  self->accepted |= losses;
}

void
bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store,
                        const char *etag)
{
  set_stored (self, snapshot, store, etag);
  self->file_has_damage = FALSE;
  g_signal_emit (self, signals[STORED], 0);
}

static void
finalize (GObject *object)
{
  BwDocument *self = BW_DOCUMENT (object);

  bw_history_free (self->history);
  g_clear_pointer (&self->saved, bw_collection_unref);
  bw_store_clear (&self->store);
  g_free (self->run);
  g_free (self->etag);
  G_OBJECT_CLASS (bw_document_parent_class)->finalize (object);
}

static void
bw_document_class_init (BwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  signals[CHANGED] = g_signal_new ("changed", BW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[STORED] = g_signal_new ("stored", BW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
bw_document_init (BwDocument *self)
{
}
