/* What a document knows of its file. */
#include <glib/gi18n-lib.h>

#include "document/document-private.h"
#include "document/document.h"
#include "formats/replace-file.h"

enum
{
  MAX_WARNINGS_SHOWN = 8
};

typedef struct
{
  BwDocument *document;
  BwStore known;
  char *etag;
  gboolean exists;
} Check;

const BwStore *
bw_document_store (BwDocument *self)
{
  return &self->store;
}

gboolean
bw_document_is_missing (BwDocument *self)
{
  return self->is_missing;
}

static void
set_file_state (BwDocument *self, gboolean is_missing, gboolean is_changed)
{
  gboolean was_missing = self->is_missing;
  gboolean was_changed = self->is_changed_on_disk;

  self->is_missing = is_missing;
  self->is_changed_on_disk = is_changed;
  bw_document_update (self);
  if (was_missing != is_missing)
    g_object_notify (G_OBJECT (self), "missing");
  if (was_changed != is_changed)
    g_object_notify (G_OBJECT (self), "changed-on-disk");
}

static void
look_at_file (gpointer data, BwProgress *progress, GError **error)
{
  Check *check = data;

  check->exists = bw_file_exists (check->known.file);
  check->etag = check->exists ? bw_file_dup_etag (check->known.file) : NULL;
}

static void
finish_check (gpointer data, const GError *error)
{
  g_autofree Check *check = data;
  g_autoptr (BwDocument) self = check->document;
  g_autofree char *etag = check->etag;
  gboolean is_changed = etag && g_strcmp0 (etag, check->known.etag) != 0;

  self->is_checking = FALSE;
  /* Our own save may have come between. */
  if (bw_document_is_writing (self))
    self->needs_check = TRUE;
  else if (self->store.file == check->known.file
           && g_strcmp0 (self->store.etag, check->known.etag) == 0
           && (self->is_missing == check->exists || self->is_changed_on_disk != is_changed))
    set_file_state (self, !check->exists, is_changed);
  bw_store_clear (&check->known);
}

void
bw_document_check_file (BwDocument *self)
{
  static const BwJobKind kind = { look_at_file, finish_check };

  /* One at a time, or an older look could have the last word. */
  self->needs_check = self->is_checking || bw_document_is_writing (self);
  if (self->needs_check || !self->store.file || self->has_ended)
    return;

  Check check = { g_object_ref (self), bw_store_copy (&self->store) };

  self->is_checking = TRUE;
  bw_document_run (self, _ ("Looking for changes to the file"), &kind,
                   g_memdup2 (&check, sizeof check));
}

/* `saved` is what the file holds, or NULL. */
static void
set_stored (BwDocument *self, const BwCollection *saved, const BwStore *store, const char *guess)
{
  BwStore old = self->store;

  self->store = bw_store_copy (store);
  g_clear_pointer (&self->saved, bw_collection_unref);
  self->saved = saved ? bw_collection_ref (saved) : NULL;
  g_free (self->guessed_encoding);
  self->guessed_encoding = g_strdup (guess);
  if (old.file != store->file)
    g_clear_object (&self->monitor);
  bw_store_clear (&old);
  /* The portal sends no events, so the file is also checked on focus, and before closing. */
  if (self->store.file && self->recovery && !self->monitor
      && (self->monitor = g_file_monitor_file (self->store.file, G_FILE_MONITOR_NONE, NULL, NULL)))
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (bw_document_check_file), self,
                             G_CONNECT_SWAPPED);
  set_file_state (self, FALSE, FALSE);
  g_object_notify (G_OBJECT (self), "file");
  g_object_notify (G_OBJECT (self), "name");
  g_object_notify (G_OBJECT (self), "guessed-encoding");
}

char *
bw_loaded_describe_damage (const BwLoaded *loaded)
{
  const GPtrArray *warnings = loaded->warnings;

  if (warnings->len == 0)
    return NULL;

  GString *text = g_string_new (NULL);
  guint more = warnings->len - MIN (warnings->len, MAX_WARNINGS_SHOWN);

  for (guint i = 0; i < warnings->len - more; i++)
    g_string_append_printf (text, "%s\n", (const char *) warnings->pdata[i]);
  if (more > 0)
    g_string_append_printf (
        text, ngettext ("There is %u more warning.", "There are %u more warnings.", more), more);
  return g_strchomp (g_string_free (text, FALSE));
}

GPtrArray *
bw_document_guards (BwDocument *self)
{
  return self->guards;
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
  /* In between it would seem modified. */
  g_object_freeze_notify (G_OBJECT (self));
  bw_document_read (self);
  bw_document_restart (self, loaded->collection);
  set_loaded (self, loaded, file);
  g_object_thaw_notify (G_OBJECT (self));
}

void
bw_document_reload (BwDocument *self, const BwLoaded *loaded, guint level)
{
  bw_collection_inherit_ids (loaded->collection, bw_document_read (self));
  bw_document_commit (self, &(BwStep){ loaded->collection, _ ("Reload"), level, level }, NULL);
  set_loaded (self, loaded, self->store.file);
}

void
bw_document_recover (BwDocument *self, const BwCollection *collection, BwDraft *draft)
{
  const BwDraftKeys *keys = &draft->keys;

  bw_document_read (self);
  bw_recovery_adopt (self->recovery, draft);
  if (keys->damage)
    bw_guards_add (self->guards, &(BwGuard){ BW_GUARD_DAMAGED, keys->store.file, keys->damage });
  bw_document_restart (self, collection);
  set_stored (self, NULL, &keys->store, NULL);
  bw_document_check_file (self);
}

void
bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store)
{
  set_stored (self, snapshot, store, NULL);
}

BwLoss
bw_document_accept_losses (BwDocument *self, BwLoss losses)
{
  return self->accepted |= losses;
}
